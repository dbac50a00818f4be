import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from patience_core import DealError
from patience_core._surveys.deals import as_deals


@pytest.mark.parametrize(
    ("text", "deals"),
    [
        ("7", [7]),
        ("1-3,7,ms:1-2", [1, 2, 3, 7, "ms:1", "ms:2"]),
        (" 0 - 1 , 5..6 9–10,", [0, 1, 5, 6, 9, 10]),
        ("MS:2-ms:3,2", ["ms:2", "ms:3", 2]),
        ("pysol:99999999999999999999", ["pysol:99999999999999999999"]),
    ],
)
def test_ranges_and_lists_name_their_deals_in_order(text, deals):
    assert list(as_deals(text)) == deals


@settings(max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 20), st.integers(0, 6)), min_size=1))
def test_a_deal_named_twice_comes_once_where_it_was_first_named(spans):
    deals = as_deals(",".join(f"{first}-{first + more}" for first, more in spans))
    expected = list(
        dict.fromkeys(n for first, more in spans for n in range(first, first + more + 1))
    )
    assert (list(deals), deals.most) == (expected, len(expected))


def test_an_iterable_loses_its_repeats_however_they_are_spelt():
    assert list(as_deals(iter([3, "3", "MS:3", "ms:03", 1027, 3]))) == [3, "ms:3", 1027]


@pytest.mark.parametrize("every", [f"0-{2**64 - 1}", range(2**64)])
def test_every_deal_there_is_can_be_named_at_no_cost(every):
    deals = as_deals(every)
    assert (deals.most, list(itertools.islice(deals, 2))) == (2**64, [0, 1])


@pytest.mark.parametrize(
    ("deals", "cause"),
    [
        ("10-1", "runs backwards"),
        (" , ", "no deals"),
        ("-5", "not a deal number"),
        ("1-", "not a deal number"),
        ("1-2-3", "not a deal number"),
        ("1-ms:5", "not a deal number"),
        ("1-10,000", "not 1,000"),
        (f"1-{2**64}", "not a deal number"),
        ("9" * 5000, "not a deal number"),
        (range(-1, 5), "not a deal number"),
        ([1.5], "not a deal number"),
        (1000, "a collection"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_deals_are_refused_with_the_cause(deals, cause):
    with pytest.raises(DealError, match=cause):
        list(as_deals(deals))


@pytest.mark.parametrize(
    "text",
    ["1-1,024", "1,024", "5-1,500", "1-1 024", "1-1.500", "1-1_500", "ms:1-32,000", "1,001-2,000"],
)
def test_a_thousands_separator_that_makes_no_list_is_refused(text):
    with pytest.raises(DealError, match="thousands separator"):
        as_deals(text)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1-2,500", "1-2500"),
        ("1-2\u202f500", "1-2500"),
        ("1,368", "1368"),
        ("ms:1-3,200,7", "ms:1-3200"),
    ],
)
def test_a_list_that_may_have_a_thousands_separator_is_read_with_a_warning(text, meant):
    with pytest.warns(UserWarning, match=f"thousands separator, write {meant}."):
        assert as_deals(text).most < 6


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "text", ["1-2, 500", "1-100,200-300", "1-1000,500", "1,2,3", "1-2,1368", "001,002", "1..500"]
)
def test_a_plain_list_gets_no_warning(text):
    assert as_deals(text).most > 1
