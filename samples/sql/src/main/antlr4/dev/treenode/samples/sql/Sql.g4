// The SQL that the sample reads, with the node that each form becomes. Other text is refused.
// Every choice needs only a few tokens, which keeps parsing linear. Long chains are loops, so only
// parentheses and CASE make the parser recurse.
grammar Sql;

options { caseInsensitive = true; superClass = NodeBuilder; }

// The class Tokens finds these: a '(' that encloses a query, and the CURRENT of CURRENT DATE.
tokens { QUERY_OPEN, CURRENT }

@parser::header {
import dev.treenode.samples.sql.Expr.*;
import dev.treenode.samples.sql.Plan.*;
import java.math.BigInteger;
import java.util.Optional;
}

wholeQuery : it=query ';'? EOF ;
wholeCondition : it=expression ';'? EOF ;

query returns [Plan node]
  : ('WITH' named+=definition (',' named+=definition)*)? union { $node = $union.node; }
    (by='ORDER' 'BY' keys+=sortKey (',' keys+=sortKey)*
      { $node = new Sort(each($keys, k -> k.node), $node, since($by)); })?
    (limit { $node = new Limit($limit.skipped, $limit.kept, $node, since($limit.start)); })?
    { $node = Shapes.pin($node); }
    { if (!$named.isEmpty()) $node = new With(each($named, d -> d.node), $node, since($start)); } ;
definition returns [Definition node]
  : name columns? 'AS' subquery
    { List<Name> names = maybe($columns.ctx, c -> c.names).orElse(List.of()); }
    { $node = new Definition($name.node, names, $subquery.node, since($start)); } ;
subquery returns [Plan node]
  : QUERY_OPEN query ')' { $node = $query.node; } | '(' subquery ')' { $node = $subquery.node; } ;
union returns [Plan node]
  : first=intersection { $node = $first.node; }
    (word=('UNION' | 'EXCEPT') operator[$word] next=intersection
      { $node = new SetOperation($operator.sql, $node, $next.node, since($start)); })* ;
intersection returns [Plan node]
  : first=member { $node = $first.node; }
    (word='INTERSECT' operator[$word] next=member
      { $node = new SetOperation($operator.sql, $node, $next.node, since($start)); })* ;
operator[Token word] returns [String sql]
  : ('ALL' | 'DISTINCT')? { $sql = keywords($word).replace(" DISTINCT", ""); } ;
member returns [Plan node]
  : select { $node = Shapes.pin($select.node); } | subquery { $node = $subquery.node; } ;

select returns [Plan node]
  : 'SELECT' ('ALL' | distinct='DISTINCT')? parts+=item (',' parts+=item)*
    { List<Expr> items = each($parts, i -> i.node); }
    ('FROM' from { $node = $from.node; } | { $node = new OneRow(since($start)); })
    (where='WHERE' rows=expression { $node = new Filter($rows.node, $node, since($where)); })?
    ( by='GROUP' 'BY' keys+=key (',' keys+=key)*
      { $node = new Aggregate(each($keys, k -> k.node), $node, since($by)); }
    | { $node = grouped($node, items, _input.LA(1) == HAVING, since($start)); } )
    (having=HAVING groups=expression { $node = new Filter($groups.node, $node, since($having)); })?
    { $node = new Project(items, $node, since($start)); }
    { if ($distinct != null) $node = new Distinct($node, since($start)); } ;
item returns [Expr node]
  : star { $node = $star.node; }
  | expression { $node = $expression.node; }
    (alias { $node = new Alias($node, $alias.node, since($start)); })? ;
star returns [Expr node]
  : (name '.')? '*' { $node = new Star(maybe($name.ctx, n -> n.node), since($start)); } ;
key returns [Expr node] : expression { $node = keyOrPosition($expression.node, $start); } ;
sortKey returns [Expr node]
  : key order { $node = new SortKey($key.node, keywords($order.start), since($start)); } ;
order : ('ASC' | 'DESC')? ('NULLS' ('FIRST' | 'LAST'))? ;
limit returns [Optional<BigInteger> skipped, Optional<BigInteger> kept]
  : ('LIMIT' count=INTEGER offset? | offset ('LIMIT' count=INTEGER | fetch)? | fetch)
    { $skipped = maybe($offset.ctx, o -> rowCount(o.count)); }
    { $kept = maybe($count, this::rowCount).or(() -> maybe($fetch.ctx, f -> f.rows)); } ;
offset : 'OFFSET' count=INTEGER ('ROW' | 'ROWS')? ;
fetch returns [BigInteger rows = BigInteger.ONE]
  : 'FETCH' ('FIRST' | 'NEXT') (INTEGER { $rows = rowCount($INTEGER); })? ('ROW' | 'ROWS') 'ONLY' ;

from returns [Plan node]
  : first=joins { $node = $first.node; }
    (',' next=joins
      { $node = new Join(JoinKind.INNER, Optional.empty(), $node, $next.node, since($start)); })* ;
joins returns [Plan node]
  : relation { $node = $relation.node; } (join[$node] { $node = $join.node; })* ;
join[Plan left] returns [Plan node] locals [JoinKind kind = JoinKind.INNER]
  : 'CROSS' 'JOIN' right=relation
    { $node = new Join($kind, Optional.empty(), $left, $right.node, since($start)); }
  | (('LEFT' | 'RIGHT' | 'FULL') { $kind = JoinKind.valueOf(keywords($start)); } 'OUTER'?
    | 'INNER')? 'JOIN' right=relation
    ( 'ON' on=expression
      { $node = new Join($kind, Optional.of($on.node), $left, $right.node, since($start)); }
    | 'USING' columns
      { $node = new JoinUsing($kind, $columns.names, $left, $right.node, since($start)); } ) ;
relation returns [Plan node]
  : parts+=name ('.' parts+=name)* as=tableAlias
    { $node = new Scan(each($parts, n -> n.node), $as.label, $as.names, since($start)); }
  | QUERY_OPEN query ')' as=tableAlias
    { $node = new Derived($as.label, $as.names, $query.node, derivedMeta($start)); }
  | '(' from ')' as=tableAlias { $node = aliased($from.node, $as.ctx); } ;
tableAlias returns [Optional<Name> label = Optional.empty(), List<Name> names = List.of()]
  : (alias { $label = Optional.of($alias.node); } (columns { $names = $columns.names; })?)? ;
columns returns [List<Name> names]
  : '(' parts+=name (',' parts+=name)* ')' { $names = each($parts, n -> n.node); } ;

expression returns [Expr node]
  : parts+=conjunction { $node = $conjunction.node; } ('OR' parts+=conjunction)*
    { if ($parts.size() > 1) $node = new Or(each($parts, p -> p.node), since($start)); } ;
conjunction returns [Expr node]
  : parts+=negation { $node = $negation.node; } ('AND' parts+=negation)*
    { if ($parts.size() > 1) $node = new And(each($parts, p -> p.node), since($start)); } ;
negation returns [Expr node]
  : nots+='NOT'* value { $node = $value.node; } (test[$node, $value.start] { $node = $test.node; })?
    { $node = prefixed($nots, $node); } ;
test[Expr left, Token at] returns [Expr node]
  @after { if ($not != null) $node = new Not($node, since($at).withTag(Not.INFIX, true)); }
  : comparison right=value { $node = new Compare($comparison.is, $left, $right.node, since($at)); }
  | comparison (all='ALL' | 'ANY' | 'SOME') subquery
    { $node = new Quantified($comparison.is, $left, $all != null, $subquery.node, since($at)); }
  | 'IS' 'NOT'? 'DISTINCT' 'FROM' { Comparison is = Comparison.of(keywords($start)); } right=value
    { $node = new Compare(is, $left, $right.node, since($at)); }
  | 'IS' not='NOT'? 'NULL' { $node = new IsNull($left, since($at)); }
  | 'IS' not='NOT'? truth=('TRUE' | 'FALSE' | 'UNKNOWN')
    { $node = new Is($left, Truth.valueOf(keywords($truth)), since($at)); }
  | not='NOT'? 'BETWEEN' low=value 'AND' high=value
    { $node = new Between($left, $low.node, $high.node, since($at)); }
  | not='NOT'? 'LIKE' right=value ('ESCAPE' escape=value)?
    { $node = new Like($left, $right.node, maybe($escape.ctx, e -> e.node), since($at)); }
  | not='NOT'? 'IN' '(' parts+=expression (',' parts+=expression)* ')'
    { $node = new InList($left, each($parts, p -> p.node), since($at)); }
  | not='NOT'? 'IN' QUERY_OPEN query ')' { $node = new InQuery($left, $query.node, since($at)); } ;
comparison returns [Comparison is]
  : ('=' | '<>' | '!=' | '<' | '<=' | '>' | '>=') { $is = Comparison.of($start.getText()); } ;
value returns [Expr node]
  : parts+=factor (symbols+=('+' | '-' | '*' | '/' | '%' | '||') parts+=factor)*
    { $node = arithmetic($parts, each($symbols, s -> Operator.of(s.getText()))); } ;
factor returns [Expr node]
  : signs+=('+' | '-')* primary { $node = $primary.node; }
    ('::' shortType { $node = new Cast($node, written($shortType.start), since($primary.start)); })*
    { $node = prefixed($signs, $node); } ;
primary returns [Expr node]
  : (INTEGER | NUMBER) { $node = number($start.getText(), since($start)); }
  | STRING { String quoted = $text.substring(1, $text.length() - 1); }
    { $node = new Str(quoted.replace("''", "'"), since($start)); }
  | ('TRUE' | 'FALSE') { $node = new Bool(Truth.valueOf(keywords($start)), since($start)); }
  | 'NULL' { $node = new Null(since($start)); }
  | PARAMETER { $node = new Parameter($text, since($start)); }
  | constant { $node = new Constant(written($start), since($start)); }
  | (table=name '.')? column=name
    { $node = new Column(maybe($table.ctx, t -> t.node), $column.node, since($start)); }
  | 'CAST' '(' expression 'AS' type { String type = written($type.start); } ')'
    { $node = new Cast($expression.node, type, since($start)); }
  | 'EXTRACT' '(' field 'FROM' value ')'
    { $node = new Extract($field.text, $value.node, since($start)); }
  | call { $node = $call.node; }
  | 'CASE' subject=expression? branches+=when+ ('ELSE' otherwise=expression)? 'END'
    { $node = new Case(maybe($subject.ctx, s -> s.node), each($branches, b -> b.branch),
        maybe($otherwise.ctx, o -> o.node), since($start)); }
  | 'EXISTS' subquery { $node = new Exists($subquery.node, since($start)); }
  | QUERY_OPEN query ')' { $node = new Subquery($query.node, since($start)); }
  | '(' expression ')' { $node = $expression.node; } ;
call returns [Expr node]
  : function '(' (('ALL' | distinct='DISTINCT')? parts+=argument (',' parts+=argument)*)?
    ( ')' { List<Expr> arguments = each($parts, p -> p.node); }
      { $node = new Call(new Name($function.text), $distinct != null, arguments, since($start)); }
    | { boolean fits = $function.text.equalsIgnoreCase("SUBSTRING") && $parts.size() == 1; }
      { if (!fits || $distinct != null) throw source.refusal($start); }
      'FROM' at=value ('FOR' count=value)? ')'
      { Optional<Expr> length = maybe($count.ctx, l -> l.node); }
      { $node = new Substring($argument.node, $at.node, length, since($start)); } ) ;
argument returns [Expr node]
  : star { $node = $star.node; } | expression { $node = $expression.node; } ;
when returns [When branch]
  : 'WHEN' is=expression 'THEN' then=expression { $branch = new When($is.node, $then.node); } ;

// These forms are passed on as they were written.
constant
  : NOW | CURRENT (TYPE | 'TIME') | (TYPE | 'TIME') 'PRECISION'? size? zone? STRING
  | 'INTERVAL' (STRING (units | { refuseUnknownUnit(); }) | '-'? (INTEGER | NUMBER) units) ;
field : name | STRING ;
units : UNIT size? ('TO' UNIT size?)? ;
type : (name | 'BINARY' | 'WITH' | 'TO' | '.' | '[' INTEGER? ']' | size)+ ;
shortType : name ('.' name)* ('PRECISION' | 'VARYING')? size? zone? ('[' INTEGER? ']')* ;
size : '(' (INTEGER | name)+ (',' INTEGER)? ')' ;
zone : ('WITH' | 'WITHOUT') 'TIME' 'ZONE' ;

// A keyword that is not listed here is a name only in quotes, or after a dot or AS.
alias returns [Name node]
  : 'AS' name { $node = $name.node; } | plainName { $node = new Name($text); } ;
function : plainName | NOW | 'ARRAY' | 'ISNULL' | 'LEFT' | 'RIGHT' ;
name returns [Name node]
  : (plainName | DIALECT | UNIT | 'ARRAY' | 'ESCAPE' | 'INTERVAL' | 'ISNULL' | 'PRECISION' | 'ROW'
    | 'VARYING' | 'WITHOUT') { $node = new Name($text); } ;
plainName
  : WORD | QUOTED | TYPE | 'EXTRACT' | 'FIRST' | 'LAST' | 'NEXT' | 'NULLS' | 'ROWS' | 'TIME'
  | 'UNKNOWN' | 'ZONE' ;

// Syntax that the sample lacks must not pass for a name: t ANTI JOIN u has no alias ANTI. A DIALECT
// word may still name a column or a table. ROWNUM is reserved, since moving a filter changes it.
DIALECT
  : 'ANTI' | 'ASOF' | 'CONNECT' | 'CUBE' | 'DELETE' | 'FILTER' | 'FINAL' | 'GLOBAL'
  | 'ILIKE' | 'MINUS' | 'NOTNULL' | 'OVER' | 'PARTITION' | 'PIVOT' | 'POSITIONAL' | 'QUALIFY'
  | 'RECURSIVE' | 'ROLLUP' | 'SAMPLE' | 'SEMI' | 'TABLESAMPLE' | 'TOP' | 'UNPIVOT' | 'UNSIGNED'
  | 'UPDATE' | 'USE' | 'VALUES' | 'WINDOW' | 'WITHIN' ;
RESERVED
  : 'ASYMMETRIC' | 'COLLATE' | 'CONNECT_BY_ROOT' | 'DEFAULT' | 'DISTINCTROW' | 'HIGH_PRIORITY'
  | 'INTO' | 'LATERAL' | 'NATURAL' | 'PRIOR' | 'ROWNUM' | 'STRAIGHT_JOIN' | 'SYMMETRIC' | 'UNIQUE'
  | 'SQL_' ('NO_'? 'CACHE' | 'CALC_FOUND_ROWS' | ('BIG' | 'BUFFER' | 'SMALL') '_RESULT') ;
HAVING : 'HAVING' ;
NOW : 'CURRENT_DATE' | ('CURRENT_' | 'LOCAL') 'TIME' 'STAMP'? ;
TYPE
  : 'DATE' 'TIME'? | 'TIMESTAMP' 'TZ'? | 'BOOL' 'EAN'? | ('BIG' | 'SMALL')? 'INT' | 'INTEGER'
  | 'DECIMAL' | 'NUMERIC' | 'REAL' | 'FLOAT' | 'DOUBLE' | 'VAR'? 'CHAR' | 'TEXT' | 'JSON' 'B'?
  | 'UUID' ;
UNIT
  : ( 'YEAR' | 'QUARTER' | 'MONTH' | 'WEEK' | 'DAY' | 'HOUR' | 'MINUTE' | 'DECADE' | 'CENTURY'
    | 'MILLENNIUM' | ('MILLI' | 'MICRO' | 'NANO')? 'SECOND' )
    ('S' | '_' ('MONTH' | 'HOUR' | 'MINUTE' | 'MICRO'? 'SECOND'))? ;

WORD : [\p{L}_] LETTER* ;
QUOTED : '"' (~'"' | '""')+ '"' ;
STRING : '\'' (~'\'' | '\'\'')* '\'' ;
INTEGER : [0-9]+ ;
NUMBER : ([0-9]+ ('.' [0-9]*)? | '.' [0-9]+) ('E' [-+]? [0-9]+)? ;
PARAMETER : '?' [0-9]* | '$' [0-9]+ | ':' LETTER+ ;
// Neither 0x1F nor 1_000 is a number with an alias, and E'\'' follows other rules than a string.
OTHER_LITERAL : NUMBER [\p{L}_] | [BENX] STRING ;
SPACE : ([\p{White_Space}\uFEFF]+ | '--' ~[\r\n]*) -> skip ;
// These comments nest, so Tokens finds the end.
COMMENT_START : '/*' [+!]? ;
OTHER : . ;
fragment LETTER : [\p{L}\p{M}\p{N}_$] ;
