import pytest

from pathviz import InputError, i18n
from pathviz.formats.files import typed_number


@pytest.mark.parametrize(
    ("typed", "english", "others"),
    [
        ("12,500", 12500, 12.5),
        ("12 500", 12500, 12500),
        ("12\u202f500", 12500, 12500),
        ("12.5", 12.5, 12.5),
        ("12,5", 12.5, 12.5),
        ("0,125", 0.125, 0.125),
        ("0.125", 0.125, 0.125),
        (" 1e3 ", 1000, 1000),
    ],
)
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_a_number_is_read_as_the_language_writes_it(language, typed, english, others):
    i18n.set_language(language)
    assert typed_number(typed, 0, 1e9, float) == (english if language == "en" else others)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("value", [1234567.25, 12500, 1.125, -12345.5])
def test_whatever_the_app_writes_can_be_typed_back(language, value):
    i18n.set_language(language)
    assert typed_number(i18n.number(value, 3), -1e9, 1e9, type(value)) == value


@pytest.mark.parametrize(
    ("language", "typed"),
    [("pl", "12.500"), ("fr", "1.234,5"), ("en", "1234,567"), ("en", "1,234,5")],
)
def test_what_could_mean_two_things_is_refused_by_name(language, typed):
    i18n.set_language(language)
    with pytest.raises(InputError, match=typed):
        typed_number(typed, 0, 1e9, float)


@pytest.mark.parametrize("typed", ["", "1,2,3", "12 50", "nan", "1.5", "1,001"])
def test_what_is_no_whole_number_in_range_is_refused(typed):
    with pytest.raises(InputError, match="whole number from 0 to 1000"):
        typed_number(typed, 0, 1000, int)
