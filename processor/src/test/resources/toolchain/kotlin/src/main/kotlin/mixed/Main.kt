package mixed

import kotlin.reflect.typeOf

data class Name(val text: String)

object Doubler : ExprRewriter() {
    override fun exitLit(node: Expr.Lit): Expr = Expr.Lit(node.value * 2)
}

fun evaluate(expr: Expr): Int =
    when (expr) {
        is Expr.Lit -> expr.value
        is Expr.Add -> evaluate(expr.left) + evaluate(expr.right)
        is Expr.Call -> expr.args.maxOf(::evaluate)
    }

/** Kotlin prints a type with "!" when it cannot tell whether the value may be null. */
inline fun <reified T> hasKnownNullness(value: T): Boolean = "!" !in typeOf<T>().toString()

fun main() {
    val expr: Expr = Expr.Call(Name("max"), listOf(Expr.Add(Expr.Lit(1), Expr.Lit(2)), Expr.Lit(4)))
    val folded = expr.transformUp(Expr.Add::class.java) { Expr.Lit(evaluate(it)) }

    println(folded.collect(Expr.Lit::class.java).map { it.value })
    println(evaluate(Doubler.rewrite(expr)))
    println(TypeTrees.of(Type.Array(Type.Named(Name("int")))).treeSize())
    println(listOf(hasKnownNullness(expr.treeString()), hasKnownNullness(System.lineSeparator())))
}
