"""Longtrack's metric for lm-evaluation-harness.

It takes the first value that a reply gives, whatever its case, spacing, punctuation or Markdown.
Longtrack's own scorer reads more kinds of reply. For a figure to quote, run the harness with
--log_samples and score the replies again:

    jq -c '{id: .doc.id, reply: .resps[0][0]}' samples_*.jsonl | longtrack score -
"""

import re

NUMBER = r"(?<![\w.])-?(?:\d{1,3}(?:,\d{3})+|\d+|(?=\.\d))(?:\.\d+)?"
OPENS_THINKING = "{opener}"
CLOSES_THINKING = "{closer}"
WORDS = "zero one two three four five six seven eight nine ten".split()


def process_results(doc, results):
    facts, target = doc["metadata"], str(doc["target"])
    reply = answer_part(results[0] or "", facts)
    if facts["kind"] == "probability":
        return {"score": probability_score(reply, float(target), facts.get("prior"))}
    return {"accuracy": float(CHECKS[facts["kind"]](reply, target, facts))}


def answer_part(reply, facts):
    """The reply without its thinking, its markup, and the words that lead up to the answer."""
    text = re.split(OPENS_THINKING, re.split(CLOSES_THINKING, reply, flags=re.I)[-1], flags=re.I)[0]
    text = re.sub(r"[*`$]|\b_+|_+\b", "", text).replace("\u2212", "-")
    text = re.split(r"\banswer(?: is\b|\s*:)", text, flags=re.I)[-1]
    if facts["kind"] == "state":
        return text
    for lead in [facts.get("answerPrefix"), *(facts.get("asked") or [])]:
        lead = (lead or "").rstrip("$ ")
        # What is asked about can also be a possible answer.
        if lead and lead not in (facts.get("choices") or []):
            text = re.sub(whole(lead), " ", text, flags=re.I)
    return text


def whole(phrase):
    return r"(?<!\w)" + re.escape(phrase) + (r"(?!\w)" if phrase[-1].isalnum() else "")


def first_of(candidates, text):
    ordered = sorted(candidates, key=len, reverse=True)
    found = re.search("|".join(map(whole, ordered)), text, flags=re.I)
    return found and found[0].lower()


def is_number(reply, target, facts):
    found = re.search(NUMBER, reply)
    if found:
        return float(found[0].replace(",", "")) == float(target)
    word = first_of(WORDS, reply)
    return word is not None and WORDS.index(word) == float(target)


def is_label(reply, target, facts):
    return first_of([target, *(facts.get("choices") or [])], reply) == target.lower()


def is_option(reply, target, facts):
    texts = [text.lower() for text in facts["choices"]]
    letters = "".join(chr(ord("A") + place) for place in range(len(texts)))
    alone = re.fullmatch(rf"\W*([{letters}])\W*", reply, flags=re.I)
    # "A" before a word is the article.
    found = alone or re.search(rf"\b(?!A (?!is\b)[a-z])([{letters}])\b", reply)
    if found:
        return found[1].upper() == target
    return first_of(texts, reply) == texts[letters.index(target)]


def is_state(reply, target, facts):
    def values(text):
        return dict(re.findall(r"(\w+)\"?\s*(?:=|:|\bis\b)\s*(-?\w+)(?!\w|\s*[=:])", text.lower()))

    stated = values(reply)
    return all(stated.get(name) == value for name, value in values(target).items())


def probability_score(reply, truth, prior):
    """1 minus the squared error. A reply with no probability counts as the prior."""
    found = re.search(rf"({NUMBER})\s*(%|percent)?", reply)
    value = found and float(found[1].replace(",", "")) / (100 if found[2] else 1)
    if value is None or not 0 <= value <= 1:
        value = prior
    return 0.0 if value is None else 1 - (value - truth) ** 2


CHECKS = {"number": is_number, "label": is_label, "text": is_label, "option": is_option, "state": is_state}
