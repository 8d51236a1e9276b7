"""Does what the page's script does, without a browser."""

from base64 import b64encode

from scriptio.demo.part import Place
from scriptio.demo.requests import Download, Load, Open, Show


class Reviewer:
    def __init__(self, desk, text="", name="", answer=None, **request):
        answer = answer or desk.open(Open.model_validate({"text": text, "name": name, **request}))
        self.desk, self.text, self.name, self.answer = desk, answer.get("text", text), answer.get("name", name), answer
        self.parts, self.settings = answer["parts"], answer["settings"]

    @classmethod
    def loading(cls, desk, content, **request):
        file = {"name": "corrections.jsonl", "content": b64encode(content.encode())}
        return cls(desk, answer=desk.load(Load.model_validate({"file": file, **request})))

    @property
    def decisions(self):
        return [
            decision | {"start": part["start"] + decision["start"], "end": part["start"] + decision["end"]}
            for part in self.parts
            for decision in part["decisions"]
        ]

    @property
    def review(self):
        fields = {"text": self.text, "name": self.name, "settings": self.settings, "running": self.answer["running"]}
        return fields | {"decisions": self.decisions}

    def reopened(self, **settings):
        return Reviewer(self.desk, **self.review | {"settings": self.settings | settings})

    def show(self, number, at, **action):
        part, at = self.parts[number], at._asdict() if isinstance(at, Place) else at
        request = {"key": self.answer["key"], "part": number, "decisions": part["decisions"], "at": at, **action}
        answer = self.desk.show(Show.model_validate(request))
        if "decisions" in answer:
            start, end = answer["covered"]
            before = [place for place in part["places"] if place.start < start]
            after = [place for place in part["places"] if place.end > end]
            part |= {"decisions": answer["decisions"], "places": [*before, *answer["places"], *after]}
        return answer

    def word(self, text, nth=0):
        return [(n, place) for n, part in enumerate(self.parts) for place in part["places"] if place.text == text][nth]

    def gap(self, after, nth=0):
        number = [n for n, part in enumerate(self.parts) if after in part["source"]][nth]
        offset = self.parts[number]["source"].index(after) + len(after)
        return number, {"kind": "marks", "start": offset, "end": offset}

    def type(self, word, text, nth=0):
        self.show(*self.word(word, nth), typed=text)
        return self

    def download(self, format="text", **request):
        return self.desk.download(Download.model_validate({**self.review, "format": format, **request}))["content"]

    def checked(self):
        return [place.text for part in self.parts for place in part["places"] if place.checked]

    def screen(self):
        """Each line or passage as it reads."""
        return list(map(_as_shown, self.parts))


def _as_shown(part):
    source, done, text = part["source"], 0, ""
    for place in part["places"]:
        if place.kind == "marks":
            pieces = [(place.start, place.text.replace("「", ""))] + [(place.opens, "「")] * ("「" in place.text)
            for offset, marks in pieces:
                text, done = text + source[done:offset] + marks, max(offset, done)
        else:
            text += (source[done : place.start] if done is not None else "") + place.text + (place.after or "")
            done = place.end if place.after is None else None
    return text + source[done:]
