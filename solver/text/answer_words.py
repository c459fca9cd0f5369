"""The words of answers in English, Chinese (both scripts), Spanish and Russian.

Commas part the phrases. Letter case and accents make no difference. Model-translated.
"""

SIGNS = {
    "+": "plus, add, added to, 加, 加上, más, sumado a, плюс, прибавить",
    "-": "minus, take away, subtract, less, 减, 減, 减去, 減去, 减掉, 減掉, menos, минус, отнять, "
    "вычесть",
    "*": "x, times, times by, multiplied by, multiply by, multiplied with, multiply it by, "
    "multiply that by, 乘, 乘以, 乘上, 乘于, 乘於, por, multiplicado por, multiplicar por, veces, "
    r"умножить на, умножаем на, умножь на, умноженное на, помножить на, \times, \cdot, \ast",
    "/": "divided by, divide by, divide it by, divide that by, over, 除以, 除于, 除於, entre, "
    "sobre, dividido, dividido por, dividido entre, dividir por, dividir entre, разделить на, "
    r"делить на, поделить на, делим на, деленное на, \div, \over",
    "=": "equals, equal, equal to, equals to, is equal to, makes, gives, 等于, 等於, "
    "就等于, 就等於, 得, 得到, 得出, igual, igual a, es igual a, son, da, равно, равняется, "
    "будет, получается, получится",
}
BRACKETS = {
    "(": "open bracket, open brackets, open parenthesis, open parentheses, open paren, "
    "left bracket, left parenthesis, 左括号, 左括號, 前括号, 前括號, abre paréntesis, "
    "abrir paréntesis, abro paréntesis, открыть скобку, скобка открывается, "
    "open parens, left paren, opening bracket, 开括号, 開括號, 左小括号, 左小括號, 左中括号, "
    "左中括號, 左括弧, 括号里, 括號裡, 括号内, 括號內, se abre paréntesis, открываем скобку, "
    "открывающая скобка",
    ")": "close bracket, close brackets, close parenthesis, close parentheses, close paren, "
    "right bracket, right parenthesis, 右括号, 右括號, 后括号, 後括號, 括回, 反括号, 反括號, "
    "cierra paréntesis, cerrar paréntesis, cierro paréntesis, закрыть скобку, скобка закрывается, "
    "close parens, right paren, closed bracket, closing bracket, end bracket, 关括号, 關括號, "
    "闭括号, 閉括號, 回括号, 回括號, 右小括号, 右小括號, 右中括号, 右中括號, 右括弧, 括号完, "
    "括號完, 括号结束, 括號結束, se cierra paréntesis, закрываем скобку, закрывающая скобка",
}
EITHER_BRACKET = (
    "bracket, parenthesis, paren, 括号, 括號, 括弧, 小括号, 小括號, 中括号, 中括號, 大括号, "
    "大括號, paréntesis, скобка"
)
# "The sum", and so on: each closes a bracket round the operation that it names.
RESULTS = {
    "+": "的和, 之和",
    "-": "的差, 之差",
    "*": "的积, 的積, 之积, 的乘积, 的乘積",
    "/": "的商, 之商",
}
AND = "and, y, и, 与, 與, 和, 跟"
# These mean "equals" before a result, and nothing before more working.
LEADS_TO = (
    "is, which is, that s, to get, to make, 是, 就是, 为, 為, es, это, ->, -->, =>, ==>, →, "
    r"\to, \rightarrow, \implies"
)
# Before a sign, these go on from the result so far: 1 plus 2 plus 3, then times 4.
THEN = (
    "then, and then, all, all that, finally, 再, 然后, 然後, 然后再, 然後再, 后, 後, 后再, 後再, "
    "之后, 之後, 最后, 最後, 最后再, 最後再, 的结果, 的結果, 的结果再, 的結果再, luego, y luego, "
    "después, y después, todo, todo eso, y todo, потом, затем, и потом, а потом, а затем, и всё, "
    "и всё это"
)
# Arithmetic that the game does not have, by the sign that it stands for.
OTHER_SIGNS = {
    "^": "squared, cubed, to the power, to the power of, pow, 平方, 的平方, 立方, 的立方, 次方, "
    "al cuadrado, al cubo, elevado a, в квадрате, в кубе, в степени",
    "!": "factorial, 阶乘, 階乘, 的阶乘, 的階乘, факториал",
    "√": r"sqrt, square root, square root of, root of, 根号, 根號, raíz de, корень из, \sqrt",
    "%": r"mod, modulo, percent, \bmod, \lfloor, \lceil, \pm",
    "除": "除",
}
FUNCTIONS = frozenset(("log", "ln", "abs", "floor", "ceil", "round"))
# These change a value, so an answer is not understood without them.
UNREAD = (
    "twice, double, doubled, triple, tripled, half, half of, halved, negative, 负, 負, 倍, 一半, "
    "的一半, 分之, doble, doble de, mitad, mitad de, дважды, трижды, половина, пополам"
)
# These change nothing. Other words may stand round a whole answer too, but not round a part.
FILLER = (
    "answer, ans, final, solution, result, expression, equation, steps, step, the, my, i, it, s, "
    "m, we, you, this, that, so, ok, okay, yes, yay, yeah, got, get, have, think, guess, maybe, "
    "how, about, what, try, first, next, now, last, right, correct, easy, done, lol, haha, hmm, "
    "please, thanks, or, no, wait, because, since, therefore, thus, check, closest, best, left, "
    "答案, 答, 解, 结果, 結果, 算式, 所以, 因为, 因為, 那, 先, 用, 把, 我, 的, 了, 吧, 吗, 嗎, "
    "呢, 啊, 呀, 哈, 啦, 对, 對, 不对, 不對, 点, 點, 老师, 老師, 觉得, 覺得, 应该, 應該, 可以, "
    "这样, 這樣, 简单, 簡單, 加油, 一下, 试试, 試試, 算, 算出, 算出来, 算出來, 接着, 接著, 首先, "
    "得了, 觉得是, 覺得是, "
    "respuesta, solución, resultado, la, el, mi, creo, que, tengo, lo, ya, sí, pues, primero, "
    "entonces, ahora, quizás, fácil, listo, jaja, por favor, por fin, por ejemplo, por tanto, "
    "por lo tanto, ответ, решение, результат, мой, я, а, ну, да, так, вот, может, думаю, кажется, "
    "сначала, теперь, итого, значит, легко, ура, если, получилось, у меня"
)
