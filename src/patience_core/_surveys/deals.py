"""Sets of deals, which are never held in memory whole, and in which no deal comes twice."""

from __future__ import annotations

import bisect
import re
import warnings
from collections.abc import Iterable, Iterator, Sized
from typing import Final, TypeAlias

import attrs

from patience_core._errors import DealError, quoted
from patience_core._rules.numbering import normal_deal, split_deal, with_colons

Deal: TypeAlias = int | str

MAX_SPANS: Final = 100_000
_BLOCK_BITS: Final = 10
_SPAN: Final = re.compile(r"(?:([a-z][a-z0-9]*):)?([0-9]+)(?:-(?:([a-z][a-z0-9]*):)?([0-9]+))?")
_GROUPED: Final = r"(?:[1-9][0-9]{0,2}(?:[,._'\u2019 ][0-9]{3}){1,7}|[0-9]{1,40})"
# One deal or one range, if its numbers are read as having thousands separators.
_GROUPED_SPAN: Final = re.compile(
    rf"(?<![\w:-])(?:[a-z][a-z0-9]*:)?{_GROUPED}(?:-(?:[a-z][a-z0-9]*:)?{_GROUPED})?(?![\w:-])"
)
_SEPARATOR: Final = re.compile(r"[,._'\u2019 ]")
_HOW: Final = "Write ranges and lists, as in 1-1000,2001,ms:1-100."


@attrs.frozen
class Span:
    """Consecutive deals of one numbering, with both ends included."""

    scheme: str | None
    first: int
    last: int

    def deal(self, number: int) -> Deal:
        """Spell one of the span's deals."""
        return number if self.scheme is None else f"{self.scheme}:{number}"

    def __iter__(self) -> Iterator[Deal]:
        return map(self.deal, range(self.first, self.last + 1))


@attrs.frozen
class Deals:
    """Deals in the order that they were named.

    Attributes:
        each: The deals. It may be good for only one pass.
        most: How many there are at most, if that is known.
        ends: The ends of its ranges. A variant that can deal these can deal the rest.
    """

    each: Iterable[Deal]
    most: int | None = None
    ends: tuple[Deal, ...] = ()

    def __iter__(self) -> Iterator[Deal]:
        return iter(self.each)


def as_deals(deals: Iterable[Deal] | str) -> Deals:
    """Convert an argument: text such as `1-1000,ms:7`, a range, or any other iterable of deals.

    >>> list(as_deals("3-5, 1-4, MS:1-2"))
    [3, 4, 5, 1, 2, 'ms:1', 'ms:2']
    """
    if isinstance(deals, Deals):
        return deals
    if isinstance(deals, str):
        spans = list(_without_overlaps(_spans(deals)))
        return Deals(
            (deal for span in spans for deal in span),
            sum(span.last - span.first + 1 for span in spans),
            tuple(span.deal(n) for span in spans if span.scheme for n in (span.first, span.last)),
        )
    if isinstance(deals, range) and deals:
        split_deal(deals[0]), split_deal(deals[-1])
        return Deals(deals, (deals[-1] - deals[0]) // deals.step + 1)
    if not isinstance(deals, Iterable) or isinstance(deals, bytes):
        raise DealError(
            f"deals must be a collection such as range(1, 1001), or text, not {quoted(deals)}."
        )
    return Deals(_distinct(deals), len(deals) if isinstance(deals, Sized) else None)


def _spans(text: str) -> list[Span]:
    tidy = " ".join(text.lower().replace("–", "-").replace("..", "-").split())
    tidy = re.sub(" ?([-:]) ?", r"\1", with_colons(tidy))
    words = tidy.replace(",", " ").split()
    if not words:
        raise DealError(f"no deals were named. {_HOW}")
    if len(words) > MAX_SPANS:
        raise DealError(f"a list of deals may have at most {MAX_SPANS:,} parts.")
    grouped = [found[0] for found in _GROUPED_SPAN.finditer(tidy) if _SEPARATOR.search(found[0])]
    for part in grouped:
        if not _is_list(part):
            raise DealError(
                f"{quoted(part)} seems to have a thousands separator, which a list of deals cannot "
                "have. Write 1000, not 1,000."
            )
    spans = [_span(word) for word in words]
    for part in grouped:
        if _is_list(meant := _SEPARATOR.sub("", part)):
            warnings.warn(
                f"{quoted(part)} was read as the list {', '.join(_SEPARATOR.split(part))}. If it "
                f"has a thousands separator, write {meant}.",
                stacklevel=2,
            )
            break
    return spans


def _is_list(text: str) -> bool:
    """Whether text makes sense as a list. In `1,024`, the `024` is no deal that anyone means."""
    try:
        for word in text.replace(",", " ").split():
            _span(word)
    except DealError:
        return False
    return not re.search("[, ]0[0-9]", text)


def _span(word: str) -> Span:
    match = _SPAN.fullmatch(word)
    if not match or match[3] not in (None, match[1]):
        raise DealError(f"{quoted(word)} is not a deal number or a range of them. {_HOW}")
    prefix = f"{match[1]}:" if match[1] else ""
    for digits in filter(None, (match[2], match[4])):
        if len(digits) > 1 and not digits.strip("0"):
            raise DealError(f"{quoted(word)} looks like part of a number. Write 1000, not 1,000.")
    scheme, first = split_deal(prefix + match[2])
    _, last = split_deal(prefix + (match[4] or match[2]))
    if last < first:
        raise DealError(f"the range {word} runs backwards. Write {prefix}{last}-{first}.")
    return Span(scheme, first, last)


def _without_overlaps(spans: Iterable[Span]) -> Iterator[Span]:
    """Cut from each span whatever an earlier one has."""
    # For each scheme, the sorted bounds of the half-open runs so far: start, stop, start..
    taken: dict[str | None, list[int]] = {}
    for span in spans:
        bounds = taken.setdefault(span.scheme, [])
        start, stop = span.first, span.last + 1
        left, right = bisect.bisect_left(bounds, start), bisect.bisect_right(bounds, stop)
        opening, closing = [] if left % 2 else [start], [] if right % 2 else [stop]
        gaps = opening + bounds[left:right] + closing
        for first, end in zip(gaps[::2], gaps[1::2], strict=True):
            if first < end:
                yield Span(span.scheme, first, end - 1)
        bounds[left:right] = opening + closing


def _distinct(deals: Iterable[Deal]) -> Iterator[Deal]:
    """Leave out repeats, at the cost of one bit for each deal of a consecutive run."""
    seen: dict[tuple[str | None, int], int] = {}
    for deal in deals:
        scheme, number = split_deal(deal)
        block, place = divmod(number, 1 << _BLOCK_BITS)
        bits = seen.get((scheme, block), 0)
        if not bits >> place & 1:
            seen[scheme, block] = bits | 1 << place
            yield normal_deal(deal)
