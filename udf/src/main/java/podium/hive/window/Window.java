package podium.hive.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDescUtils;
import org.apache.hadoop.hive.ql.plan.ExprNodeGenericFuncDesc;
import org.apache.hadoop.hive.ql.plan.FilterDesc;
import org.apache.hadoop.hive.ql.plan.PTFDesc;
import org.apache.hadoop.hive.ql.plan.SelectDesc;
import org.apache.hadoop.hive.ql.plan.ptf.PTFExpressionDef;
import org.apache.hadoop.hive.ql.plan.ptf.PartitionedTableFunctionDef;
import org.apache.hadoop.hive.ql.plan.ptf.WindowFunctionDef;
import org.apache.hadoop.hive.ql.plan.ptf.WindowTableFunctionDef;
import podium.rank.Ties;

/**
 * A reducer whose output does not change if rows beyond a rank never arrive: Select, a window whose
 * functions look only backwards, and then, on the way to every consumer, only Selects and Filters
 * up to one that bounds a rank.
 */
final class Window {
  private static final String UNBOUNDED = "no filter keeps a rank below a constant";
  private static final String SHARED = "a second consumer sees every row";

  /** In terms of the shuffle's KEY and VALUE columns. */
  final List<ExprNodeDesc> partitionBy;

  final List<ExprNodeDesc> orderBy;
  final RankLimit limit;

  /** Whether Hive may have put its own top-N operators before this window. */
  final boolean limitedByHive;

  private Window(SelectDesc input, WindowTableFunctionDef definition, RankLimit limit)
      throws Declined {
    Map<String, ExprNodeDesc> columns =
        Expressions.byName(input.getOutputColumnNames(), input.getColList());
    this.partitionBy = resolve(definition.getPartition().getExpressions(), columns);
    // With such a key, Hive's answer depends on the order in which rows arrive, which pruning would
    // change.
    Declined.unless(
        partitionBy.stream().noneMatch(Window::isComputedFloat),
        "a partition key is a computed FLOAT, which Hive's window compares as a DOUBLE");
    this.orderBy =
        definition.getOrder() == null
            ? new ArrayList<>()
            : resolve(definition.getOrder().getExpressions(), columns);
    this.limit = limit;
    this.limitedByHive = definition.getRankLimit() >= 0;
  }

  static Window read(Operator<?> root) throws Declined {
    String unknown = "its reducer does something else first";
    Declined.unless(root.getConf() instanceof SelectDesc, unknown);
    SelectDesc input = (SelectDesc) root.getConf();
    Declined.unless(!input.isSelStarNoCompute(), unknown);
    requireDeterministic(input.getColList());

    Declined.unless(root.getNumChild() == 1, SHARED);
    Operator<?> operator = root.getChildOperators().get(0);
    Declined.unless(Job.isWindow(operator), unknown);
    PTFDesc window = (PTFDesc) operator.getConf();
    WindowTableFunctionDef definition = (WindowTableFunctionDef) window.getFuncDef();
    Declined.unless(!(definition.getInput() instanceof PartitionedTableFunctionDef), unknown);
    Declined.unless(
        window.getLlInfo() == null
            || window.getLlInfo().getLeadLagExprs() == null
            || window.getLlInfo().getLeadLagExprs().isEmpty(),
        "an argument uses lead or lag");

    Map<String, Ties> ranks = new HashMap<>();
    for (WindowFunctionDef function : definition.getWindowFunctions()) {
      Ties ties = WindowFunctions.tiesOf(function);
      if (ties != null) {
        ranks.put(function.getAlias(), ties);
      } else {
        WindowFunctions.requireBackwardLooking(function);
      }
    }
    return new Window(input, definition, limitAfter(operator, ranks));
  }

  /** The loosest of the limits that an operator's consumers put on its rank columns. */
  private static RankLimit limitAfter(Operator<?> operator, Map<String, Ties> ranks)
      throws Declined {
    Declined.unless(operator.getNumChild() > 0, UNBOUNDED);
    List<RankLimit> limits = new ArrayList<>();
    for (Operator<?> consumer : operator.getChildOperators()) {
      try {
        limits.add(limitFrom(consumer, ranks));
      } catch (Declined e) {
        throw operator.getNumChild() == 1 ? e : new Declined(SHARED);
      }
    }
    return RankLimit.covering(limits);
  }

  /** Follows the rank columns to the first filter that bounds one. */
  private static RankLimit limitFrom(Operator<?> operator, Map<String, Ties> ranks)
      throws Declined {
    Object step = operator.getConf();
    if (step instanceof FilterDesc) {
      ExprNodeDesc predicate = ((FilterDesc) step).getPredicate();
      requireDeterministic(Collections.singletonList(predicate));
      RankLimit limit = RankLimit.impliedBy(predicate, ranks);
      return limit != null ? limit : limitAfter(operator, ranks);
    }
    Declined.unless(step instanceof SelectDesc, UNBOUNDED);
    return limitAfter(operator, renamed(ranks, (SelectDesc) step));
  }

  private static Map<String, Ties> renamed(Map<String, Ties> ranks, SelectDesc select)
      throws Declined {
    if (select.isSelStarNoCompute()) {
      return ranks;
    }
    List<ExprNodeDesc> columns = select.getColList();
    requireDeterministic(columns);
    Map<String, Ties> renamed = new HashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i) instanceof ExprNodeColumnDesc) {
        Ties ties = ranks.get(((ExprNodeColumnDesc) columns.get(i)).getColumn());
        if (ties != null) {
          renamed.put(select.getOutputColumnNames().get(i), ties);
        }
      }
    }
    return renamed;
  }

  private static boolean isComputedFloat(ExprNodeDesc key) {
    return key instanceof ExprNodeGenericFuncDesc
        && key.getTypeString().equals("float")
        && !Expressions.isConstant(key);
  }

  /** Such an expression may count the rows that it sees, or give another value the second time. */
  static void requireDeterministic(List<ExprNodeDesc> expressions) throws Declined {
    for (ExprNodeDesc expression : expressions) {
      Declined.unless(
          ExprNodeDescUtils.isDeterministic(expression), "an expression is not deterministic");
    }
  }

  private static List<ExprNodeDesc> resolve(
      List<? extends PTFExpressionDef> keys, Map<String, ExprNodeDesc> columns) throws Declined {
    List<ExprNodeDesc> resolved = new ArrayList<>();
    for (PTFExpressionDef key : keys) {
      resolved.add(Expressions.substitute(key.getExprNode(), columns));
    }
    return resolved;
  }
}
