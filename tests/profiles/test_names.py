import re
import sys

import pytest

from games.profiles.names import clean_name, free_variant, is_valid_name, same_name


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Łucja",
            "प्रिया",
            "น้ำทิพย์",
            "علی\u200cرضا",
            "ශ්\u200dරී",
            "山田\u3000太郎",
            "ジョン・スミス",
        ),
        *("Nguyễn Thị", "בן־ציון", "བཀྲ་ཤིས་", "ʻIolani", "’t Hart", "O'Neil, J. (am)", "Client #3"),
        "𠮷" * 40,
    ],
)
def test_names_in_any_script_are_valid(name):
    assert is_valid_name(clean_name(name))


@pytest.mark.parametrize(
    "name",
    [
        *("", ".", "..", ".x", "x.", "x ", "-x", "=1", "x" * 41, "NUL", "com1.txt", "conin$"),
        *(f"a{bad}b" for bad in '<>:"/\\|?*~\0\n\t\u202e\u2028\udc80／：'),
        *("\u0301a", "\u200c"),
    ],
)
def test_names_that_are_unsafe_or_unseen_are_not(name):
    assert not is_valid_name(name)


def test_every_name_of_the_first_release_is_still_valid():
    letters = re.findall(r"\w", "".join(map(chr, range(sys.maxunicode + 1))))
    released = re.compile(r"\w([\w '’.()&+-]{0,38}[\w)])?")
    names = [*map(clean_name, letters), "a '’.()&+-_)"]
    assert [name for name in names if released.fullmatch(name) and not is_valid_name(name)] == []


def test_case_and_the_way_an_accent_is_typed_make_no_difference():
    assert clean_name(" Zoe\u0308 ") == "Zoë"
    assert same_name("ZOE\u0308", "zoë") and not same_name("Zoe", "Zoë")


def test_a_free_variant_is_free_and_fits():
    assert free_variant("Ann", ["Bo"]) == "Ann"
    assert free_variant("Ann", ["ann", "ANN 2"]) == "Ann 3"
    assert free_variant("x" * 40, ["x" * 40]) == "x" * 38 + " 2"
