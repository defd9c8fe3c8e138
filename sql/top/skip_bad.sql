-- `podium top --skip-bad`, among the steps of top_n.sql.

-- Step columns: in place of that script's. With _error, a bad record is a row and stops nothing.
SET hivevar:columns=user_id STRING, item_id STRING, rating DOUBLE, rated_at TIMESTAMP, `_error` STRING, `_file` STRING, `_offset` BIGINT, `_raw` STRING;
SET hivevar:ratings=(SELECT user_id, item_id, rating, rated_at FROM podium_ratings WHERE `_error` IS NULL);

-- Step files: of bad records, keep each file's count and its first.
SET hivevar:reject_key=`_file`;
SET hivevar:reject_text=CAST(NULL AS STRING);

-- Step each: keep every one, for --rejects.
SET hivevar:reject_key=`_file`, `_offset`;
SET hivevar:reject_text=min(`_raw`);

-- Step save: in place of that script's. On Tez both tables share one scan, but only if the two
-- branches do not meet right after their first shuffle: hence DISTRIBUTE BY. min of a struct would
-- not be vectorized.
CREATE TEMPORARY TABLE podium_best (user_id STRING, item_id STRING, rating DOUBLE, rated_at TIMESTAMP, place INT)
${hivevar:scratch};

CREATE TEMPORARY TABLE podium_rejects (file STRING, position BIGINT, cause STRING, raw STRING, records BIGINT)
${hivevar:scratch};

FROM (
  SELECT user_id, item_id, rating, rated_at, place,
    CAST(NULL AS STRING) AS file, CAST(NULL AS BIGINT) AS position,
    CAST(NULL AS STRING) AS cause, CAST(NULL AS STRING) AS raw, 0L AS records
  FROM (${hivevar:top}) good
  UNION ALL
  SELECT CAST(NULL AS STRING) AS user_id, CAST(NULL AS STRING) AS item_id, CAST(NULL AS DOUBLE) AS rating,
    CAST(NULL AS TIMESTAMP) AS rated_at, CAST(NULL AS INT) AS place, file, position, cause, raw, records
  FROM (
    SELECT `_file` AS file, min(`_offset`) AS position,
      substr(min(concat(CAST(`_offset` + 1000000000000000000L AS STRING), `_error`)), 20) AS cause,
      ${hivevar:reject_text} AS raw, count(*) AS records
    FROM podium_ratings
    WHERE `_error` IS NOT NULL
    GROUP BY ${hivevar:reject_key}
    DISTRIBUTE BY position
  ) bad
) scanned
INSERT INTO podium_best SELECT user_id, item_id, rating, rated_at, place WHERE records = 0
INSERT INTO podium_rejects SELECT file, position, cause, raw, records WHERE records > 0;

SET hivevar:top=SELECT user_id, item_id, rating, rated_at, place FROM podium_best;

-- Step any: a row if any record was usable.
SELECT place FROM podium_best LIMIT 1;

-- Step count: how many were not. It takes no job.
SELECT records, file, position, cause FROM podium_rejects;

-- Step list: all of them, after the step "each".
SELECT file, position, cause, raw FROM podium_rejects ORDER BY file, position;
