from benchmarks.sayability import CALLS, random_draws, split_lexicon
from bot.words import load_lexicon
from bot.words.sayability import Sayability, count_triples, load_sayability


def test_the_shipped_model_passes_every_suggested_call_and_refuses_a_knot():
    sayable = load_sayability()
    assert [call for call in CALLS if call not in sayable] == []
    assert "XKQZT" not in sayable
    assert "BANANAXKQZTBANANABANANA" not in sayable


def test_it_passes_words_that_it_never_saw_and_refuses_most_random_draws():
    triples, held_out = split_lexicon()
    sayable, draws = Sayability(triples), random_draws(2000)
    assert sum(word in sayable for word in held_out) >= 0.98 * len(held_out)
    assert sum(draw not in sayable for draw in draws) >= 0.8 * len(draws)


def test_the_shipped_model_is_from_the_shipped_dictionary():
    assert load_sayability()._triples == count_triples(load_lexicon().listed)
