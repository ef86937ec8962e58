"""The answer to "Which do you mean?"."""

from collections.abc import Sequence

from lamogen.agent.reader.parse.amounts import place_of
from lamogen.agent.reader.parse.readings import readings
from lamogen.agent.reader.parse.words import words_of
from lamogen.agent.reader.resolve.targets import in_plan
from lamogen.agent.reader.schema import ACTION
from lamogen.tools.draft import Draft

_EVERY = ("both", "all", "each")


def chosen(answer: str, options: Sequence[str], draft: Draft) -> tuple[str, ...]:
    """The options that a message picks out, by name or by place. None, if it says anything else as well."""
    words = [word.text for word in words_of(answer) if word.text.isalnum()]
    if len(words) < 5 and {*_EVERY} & {*words[:1]}:
        return tuple(options) if {*words[1:]} <= {"of", "them", "please", "one"} else ()
    found: list[str] = []
    for frame in next(readings(answer, draft.library)).frames if options else ():
        if frame.op in ("remove", "add", "ask", "undo", "redo", "goto", "new", "other"):
            return ()
        places = [span.place for span in frame.take("nth")] or [place_of(words[:3])] * (not frame.action)
        own = [part.id for part in in_plan(frame, draft) if part.id in options] if frame.action else list(options)
        frame.take(ACTION, "it", "step", "go", "put.start", "put.end")
        if frame.op != "chat" and (not own or any(span.text.lower() != "one" for span in frame.left_over)):
            return ()
        for place in filter(None, places):
            own = own[place.number - (place.number > 0) :][: place.many] if place.number else []
        found += own if frame.action or any(places) else []
    return tuple(dict.fromkeys(found))
