#include "engine/languages/common/code_reading.h"

#include <QRegularExpression>

#include <set>

namespace engine {
namespace {

int lineAt(const QString& code, qsizetype offset)
{
    return static_cast<int>(QStringView(code).left(offset).count(u'\n')) + 1;
}

/// `shape` is what a Java class extends, or a JavaScript function's parameters.
std::optional<Role> roleOfPart(const QString& name, const QString& shape, Dialect dialect)
{
    const auto has = [](const QString& text, const char* word) {
        return text.contains(word, Qt::CaseInsensitive);
    };
    const bool isScript = dialect == Dialect::JavaScript;
    const QStringList parameters = shape.split(u',');
    if (isScript && parameters.size() != 3)
        return std::nullopt;
    if (isScript
            ? has(name, "partition") || has(parameters[2], "num") || has(parameters[2], "reducers")
            : shape == "Partitioner")
        return Role::Partitioner;
    if (isScript ? name.startsWith("map") || parameters[1].trimmed() == "line" : shape == "Mapper")
        return Role::Mapper;
    return has(name, "combin") ? Role::Combiner : Role::Reducer;
}

/// The word before the bracket that a token stands in: `add`, for the `value` of `add(1, value)`.
QString calleeAround(const std::vector<Token>& tokens, size_t index)
{
    for (int depth = 0; index-- > 1 && !tokens[index].is(";");) {
        depth += static_cast<int>(tokens[index].is(")")) - static_cast<int>(tokens[index].is("("));
        if (depth < 0)
            return tokens[index - 1].kind == Token::Kind::Word ? tokens[index - 1].text.toString()
                                                               : QString();
    }
    return {};
}

/// The function's first two parameters, and then the variables that go through the second.
QStringList refilledVariables(const QString& bare)
{
    static const QRegularExpression header(
        R"(\([^,()]*?([\w$]+)\s*,\s*(?:[\w$.\s]+(?:<[^()]*?>)?\s+)?([\w$]+)\s*[,)])",
        QRegularExpression::UseUnicodePropertiesOption);
    QStringList names = header.match(bare).capturedTexts().mid(1);
    if (names.isEmpty())
        return {};
    const QRegularExpression loop(R"(([\w$]+)\s*(?:(?::|\sof)\s*)"
                                      + QRegularExpression::escape(names[1])
                                      + R"(\b|=\s*[\w$.()]+\.next\(\)))",
                                  QRegularExpression::UseUnicodePropertiesOption);
    for (const QRegularExpressionMatch& match : loop.globalMatch(bare))
        names << match.captured(1);
    return names;
}

} // namespace

std::vector<WrittenPart> unnamedPartsIn(const QString& code, Dialect dialect)
{
    static const QRegularExpression inJava(
        R"((?<!abstract )\bclass\s+([\w$]+)[^{;]*?\b(?:extends|implements)\s+(?:[\w.]+\.)?(Mapper|Reducer|Partitioner)\b)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression inScript(
        R"(^(?|function\s+([\w$]+)|(?:const|let)\s+([\w$]+)\s*=)\s*\(([\w$,\s]*)\)\s*(?:\{|=>))",
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::MultilineOption);
    const QString bare = withoutCommentsAndLiterals(code, dialect);
    std::vector<WrittenPart> parts;
    for (const auto& match : (dialect == Dialect::Java ? inJava : inScript).globalMatch(bare)) {
        const QString name = QRegularExpression::escape(match.captured(1));
        const auto anyCase = QRegularExpression::UseUnicodePropertiesOption;
        // In Java, the name alone may be a constructor's, and `X.Context` is a parameter's type.
        const QRegularExpression use(
            dialect == Dialect::Java
                ? R"(\b)" + name + R"(\s*\.\s*class\b|\b(extends|new)\s+)" + name + R"(\b)"
                : R"((?<![\w$.])(?<!function |const |let ))" + name + R"((?![\w$]))",
            anyCase);
        const QRegularExpression setter(R"(\.set\w*\([^;]*\b)" + name + R"(\b)", anyCase);
        const auto role = roleOfPart(match.captured(1), match.captured(2), dialect);
        if (role && !bare.contains(use) && !code.contains(setter))
            parts.push_back({*role, match.captured(1), lineAt(code, match.capturedStart(1))});
    }
    return parts;
}

std::optional<KeptObject> keptObjectIn(const QString& code, Dialect dialect,
                                       const CodeFunction& function)
{
    static const QRegularExpression copies(
        "^(write|collect|print(ln|f)?|log|append|equals|compare(To)?|format|valueOf|clone|copy\\w*|"
        "if|while|Text|\\w+Writable|String|Number)$");
    static const QRegularExpression keeps("^(add\\w*|put\\w*|offer|push|from)$");
    if (function.firstLine == 0)
        return std::nullopt;
    const QString bare = withoutCommentsAndLiterals(
        code.section(u'\n', function.firstLine - 1, function.lastLine - 1), dialect);
    const QStringList variables = refilledVariables(bare);
    const std::vector<Token> tokens = tokensOf(bare, dialect);
    const auto isOneOf = [](const Token& token, QStringView marks) {
        return token.kind == Token::Kind::Mark && marks.contains(token.text);
    };
    std::set<qsizetype> declared;
    std::optional<KeptObject> found;
    for (size_t index = 2; index + 2 < tokens.size(); ++index) {
        const qsizetype variable = variables.indexOf(tokens[index].text);
        if (variable < 0 || declared.insert(variable).second)
            continue;
        const Token& before = tokens[index - 1];
        const bool isSpread = before.is(".") && tokens[index - 2].is(".");
        const bool standsAlone = (isOneOf(before, u"(,=[{?") || isSpread
                                  || (before.is(":") && calleeAround(tokens, index) != "for"))
            && isOneOf(tokens[index + 1], u"),;]}:");
        const bool isWalked = tokens[index + 1].is(".")
            && (tokens[index + 2].is("forEach") || tokens[index + 2].is("spliterator"));
        const QString callee = calleeAround(tokens, index);
        if ((!standsAlone && !isWalked) || callee.contains(copies)
            || (callee == "set" && dialect == Dialect::Java))
            continue;
        KeptObject place{variables[variable],
                         function.firstLine - 1 + lineAt(bare, tokens[index].start), variable == 0,
                         variable < 2};
        if (callee.contains(keeps))
            return place;
        if (!found)
            found = place;
    }
    return found;
}

OwnNames ownNamesIn(const QString& code, Dialect dialect)
{
    const QString bare = withoutCommentsAndLiterals(code, dialect);
    const auto search = [&](const QString& pattern) {
        return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption)
            .match(bare);
    };
    const bool isJava = dialect == Dialect::Java;
    const QString mapper = isJava ? QString() : search(R"(\.setMapper\(\s*(\w+)\s*,)").captured(1);
    const auto parameters = search(
        R"(\b(?:map|setMapper|)" + (mapper.isEmpty() ? "map" : mapper)
        + R"()\s*(?:=\s*)?\(+[^,()]*,[^,()]*?(\w+)\s*,[^()]*?(\w+)\s*\)\s*(?:\{|=>|throws))");
    const auto job = search(R"(\bJob\s+(\w+)\s*=)");
    return {parameters.hasMatch() ? parameters.captured(1) : QString(isJava ? "value" : "line"),
            parameters.hasMatch() ? parameters.captured(2) : "context",
            isJava && job.hasMatch() ? job.captured(1) : "job"};
}

} // namespace engine
