"""The few kinds of word that reading a reply needs, because its layout cannot show them.

"It is C" and "It is not C" have one shape. So these are closed classes of grammar, and never phrases that announce an
answer: the readers find those by position.
"""

import functools
import unicodedata

import regex
from babel.core import get_global
from babel.lists import format_list
from babel.localedata import exists

# Scripts in which a word may touch the next one.
JOINED = r"\p{Hani}\p{Hira}\p{Kana}ー\p{Hang}\p{Thai}\p{Laoo}\p{Khmr}\p{Mymr}"
_SPACED = rf"[[\p{{L}}\p{{M}}]--[{JOINED}]]"
START, END = rf"(?<!{_SPACED})", rf"(?!{_SPACED})"


def any_of(words: str) -> str:
    """A pattern for any of these words or small patterns. In a spaced script they match whole; `~` is any ending."""
    listed = unicodedata.normalize("NFKC", words).replace("~", f"{_SPACED}*").split()
    joined = [word for word in listed if regex.search(f"[{JOINED}]", word)]
    spaced = [word for word in listed if word not in joined]
    whole = f"{START}(?:{'|'.join(spaced)}){END}"
    return f"(?i:{'|'.join([whole, *joined])})"


@functools.lru_cache(maxsize=4096)
def compiled(pattern: str) -> regex.Pattern[str]:
    """The pattern, compiled once, with the set operations of version 1 of `regex`."""
    return regex.compile(pattern, regex.V1)


# Some mean other things in other languages, and so deny only in certain places: "no Brasil" is "in Brazil".
NOT = any_of(
    r"""not nothing never neither nor cannot \w+n't no(?!\s(?-i:\p{Lu}\p{Ll})) nunca jamais não non pas nicht nein
    kein~ niet nee inte ikke nie nen[ií] nem nu(?=\se(?:ste)?\b) ei de[ğy]il~ hayır tidak bukan~ sanés ^lain(?=\s\S+$)
    hindi không siy?o (?:si|ne|nu)(?=\s\S+$) hapana ba\s.+\sba не нет ні δεν όχι არ չէ لا ليست? غير نه نیست نمی~ לא
    नहीं नाही نہیں না নয় নহয় નથી ਨਹੀਂ அல்ல இல்லை కాదు ಅಲ್ಲ അല്ല නොවේ አይደ~ 不(?![过過仅]) [没沒]有 [并並]非 ではな
    ではあり じゃな ません いいえ 않 아[니닙닌님] ไม่ ບໍ່ មិន မဟုတ်"""
)
WRONG = any_of(
    r"""wrong mistake false fals[oa] falsch~ faux fausse incorrec?t~ errad[oa] sbagliat[oa] fałsz~ yanlış~
    salah(?!\ssatu) sai не(?:вер|правил)~ ложь خطأ خاطئ~ غلط نادرست गलत ভুল [错錯] [誤误] 間違 違[いう] 오답
    틀[렸린립] 거짓 ผิด เท็จ"""
)
EXCEPT = any_of(
    r"""except (?<=\w\s)but without instead apart\sfrom (?:other|rather)\sthan exce[p]?to (?<!\b(?:o|al)\s)menos sauf
    außer tranne behalve selain kecuali trừ кроме إلا جز 除了 ยกเว้น"""
)
# These follow what they leave out.
EXCEPT_AFTER = any_of(r"(?<=\w-)free hariç के\sअलावा 以外 말고 빼고 대신")
RIGHT = any_of(
    r"""right best correct~ verdad~ vrai vero wahr richtig helyes prawda doğru benar đúng верно правда صحيح درست सही
    সত্য সঠিক ትክክል 正[确確] 正しい 正解 참 맞[습아] 정답(?![은:]) จริง ถูกต้อง"""
)
YES = any_of("yes sí sim oui ja evet да نعم بله हाँ [是对對]的? はい 네 ใช่")
# Only languages that put no comma before it.
BECAUSE = any_of("because since which although porque parce perché karena kerana vì لأن~ چون क्योंकि เพราะ")
IS = any_of("is 's be as ist est es adalah là ang")
SECOND_THOUGHT = any_of(r"wait actually sorry correction I\smeant? بل")
FINAL = any_of("finale? 最[终終] 최종")
POLITE = "(?:입니다|이에요|예요|です)"

ASIDE = compiled("(?i)note|source")
ADVERB = compiled(r"(?i)(?:[lnbte]ly|\w{3}mente?|nya)$")
DOUBT = any_of(r"(?<=I\s)doubt unlikely distractor eliminate~ rule[ds]?\sout")
DENIAL = compiled(f"{NOT}|{WRONG}|{DOUBT}")


@functools.cache
def conjunctions() -> tuple[frozenset[str], frozenset[str]]:
    """The words for "or" and for "and" in every official language, from CLDR's patterns for lists."""
    codes = {
        code.split("_")[0]
        for languages in get_global("territory_languages").values()
        for code, facts in languages.items()
        if facts.get("official_status")
    }

    def words(style: str) -> frozenset[str]:
        pairs = (format_list(["1", "2"], style, code) for code in codes if exists(code))  # type: ignore[arg-type]
        return frozenset(match[1] for pair in pairs if (match := regex.fullmatch(r"1\W*([\p{L}\p{M}]+)\W*2", pair)))

    # CLDR has one form for each language, and none for some.
    also_or = {"vs", "hay", "albo", "ya", "ko", "atawa", "atanapi", "او", "还是", "還是", "或者", "혹은", "이나"}
    return words("or") | also_or, words("standard")
