"""What the catalogues hold, read apart from the bot's own loader."""

from functools import cache

from fluent.syntax import FluentParser, ast, visitor

from lama_bot.locales import FOLDER, LANGUAGES


@cache
def messages(language):
    """By id."""
    text = (FOLDER / f"{language}.ftl").read_text("utf-8-sig")
    body = FluentParser(with_spans=False).parse(text).body
    entries = [entry for entry in body if not isinstance(entry, ast.BaseComment)]
    assert [entry.content for entry in entries if not isinstance(entry, ast.Message)] == []
    found = {entry.id.name: entry.value for entry in entries}
    assert len(found) == len(entries), "a message is there twice"
    return found


def parts(message, kind):
    found = []

    class Collector(visitor.Visitor):
        def generic_visit(self, node):
            if isinstance(node, kind):
                found.append(node)
            super().generic_visit(node)

    Collector().visit(message)
    return found


def placeholders(message):
    return {reference.id.name for reference in parts(message, ast.VariableReference)}


def wording(message):
    """Its own text, in all its forms."""
    return " ".join(element.value for element in parts(message, ast.TextElement))


@cache
def counts(id):
    """The placeholders by which any language chooses a form of that message."""
    versions = [messages(language)[id] for language in LANGUAGES if id in messages(language)]
    return {choice.selector.id.name for choice in parts(versions, ast.SelectExpression)}
