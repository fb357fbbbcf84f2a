"""A backup's file: the forms that are read, and the files that are refused."""

import bz2
import gc
import json
import os
import zipfile
from contextlib import suppress
from dataclasses import asdict
from io import BytesIO
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from lama_bot.store import formats
from lama_bot.store.admin import backup, limited_json
from lama_bot.store.admin.backup_file import BadBackup, Reader, encode
from lama_bot.tables.people import Person
from lama_bot.tables.records.leaderboards import RatedPlayer
from tests.harness.crowds import crowd
from tests.support.backup_files import (
    ENTRIES,
    FORMS,
    GOOD,
    OLD,
    START,
    changed,
    check,
    gzipped,
    read,
    refusal,
    resaved,
    tarred,
    with_password,
    written,
    xz,
    xz_with_dictionary,
    zipped,
)


@pytest.mark.parametrize("chunk", [1, 2, 3, 7])
def test_brackets_and_quotes_in_names_do_not_count_as_nesting(chunk, monkeypatch):
    monkeypatch.setattr(limited_json, "_CHUNK", chunk)

    assert read(GOOD) == ENTRIES


@pytest.mark.parametrize("form", FORMS)
def test_a_backup_reads_the_same_however_it_was_saved(form):
    reader = Reader(BytesIO(FORMS[form]))

    assert list(reader.entries()) == ENTRIES
    assert reader.taken_at == 1_700_000_000


def test_a_backup_is_read_from_a_pipe():
    reading, writing = os.pipe()
    os.write(writing, FORMS["zip"])
    os.close(writing)

    with os.fdopen(reading, "rb") as pipe:
        assert list(Reader(pipe).entries()) == ENTRIES


def test_a_backup_with_no_time_is_read():
    reader = Reader(BytesIO(START + b"]}"))

    assert (list(reader.entries()), reader.taken_at) == ([], None)


def test_a_large_ranking_fits_even_when_it_is_indented():
    player = asdict(RatedPlayer(name="Зоя" * 9, games=9, rated=True, mu=25.1, sigma=6.1))
    ranking = {"key": "ranking:1", "body": {"players": {str(id): player for id in range(5000)}}}
    indented = json.dumps(json.loads(written([ranking] * 3)), indent=8).encode("utf-16")

    assert read(indented) == [ranking] * 3


WRONG_FILES = {
    "empty": (b"", "empty"),
    "empty gzip": (gzipped(b"\r\n"), "empty"),
    "Redis dump": (b"REDIS0011", "not a lama-bot backup"),
    "photo": (b"\xff\xd8\xff\xe0JFIF", "not a lama-bot backup"),
    "other JSON": (b'{"users": []}', "not a lama-bot backup"),
    "other app": (changed(app="other"), "not a lama-bot backup"),
    "no list": (changed(entries=0), "not a lama-bot backup"),
    "ANSI": (resaved("cp1252", ensure_ascii=False), "UTF-8"),
    "newer": (changed(format=2, entries={}), "newer release"),
    "odd format": (changed(format="1"), "damaged"),
    "milliseconds": (changed(taken_at=1_700_000_000_000), "no Unix time"),
    "negative time": (changed(taken_at=-1), "no Unix time"),
    "time as text": (changed(taken_at="today"), "no Unix time"),
    "cut": (GOOD[:-20], "cut short"),
    "cut in a character": (FORMS["PowerShell"][:-21], "cut short"),
    **{f"cut {form}": (FORMS[form][:-9], "cut short") for form in ("gzip", "bz2", "xz", "zip")},
    "cut tar": (tarred({"b": GOOD})[:700], "cut short"),
    "twice": (GOOD + GOOD, "text after its end"),
    "no comma": (START + b"{} {}]}", "damaged"),
    "NaN": (START + b"{},NaN]}", "damaged"),
    "repeated field": (START + b'{}],"entries":[]}', "damaged"),
    "list as a name": (b"{[]:1}", "damaged"),
    "7z": (b"7z\xbc\xaf\x27\x1c", "cannot open 7z"),
    "rar": (b"Rar!\x1a\7", "cannot open RAR"),
    "zstd": (b"\x28\xb5\x2f\xfd", "cannot open Zstandard"),
    "HTML": (b"\n<!DOCTYPE html><pre>" + GOOD, "web page"),
    "RTF": (rb"{\rtf1\ansi " + GOOD, "RTF"),
    "gzip through PowerShell 5": (gzipped(GOOD).decode("cp437").encode("utf-16"), "PowerShell"),
    "gzip through PowerShell 7": (gzipped(GOOD).decode(errors="replace").encode(), "PowerShell"),
    "password": (with_password(FORMS["zip"]), "password"),
    "two backups": (zipped({"a": GOOD, "b": gzipped(GOOD)}), "several"),
    "no backup": (tarred({"a.txt": b"hello"}), "holds no backup"),
    "empty zip": (zipped({}), "holds no backup"),
    "zip with bzip2": (zipped({"a": GOOD}, zipfile.ZIP_BZIP2), "compression method"),
    "layers": (gzipped(GOOD, times=5), "packed over 4 times"),
    "members": (zipped(dict.fromkeys(map(str, range(101)), b"")), "over 100 files"),
    "zip directory": (zipped({str(n) * 60_000: b"" for n in range(5)}), "list of files"),
    "tar header": (tarred({"a": GOOD}, comment="1" * 9000), "list of files"),
    "tar headers": (tarred({f"{n}/": b"" for n in range(600)}), "list of files"),
    "xz dictionary": (xz_with_dictionary(40), "too much memory"),
    "brackets": (START + b"{}," + b"[" * 9000, "nested over 32 deep"),
    "brackets outside": (b'{"a":' + b'{"a":' * 9000, "nested over 32 deep"),
    "long number": (START + b"{}," + b"1" * 101 + b"]}", "over 100 digits"),
    "long fraction": (START + b"{},0." + b"1" * 101 + b"]}", "over 100 digits"),
    "many values": (START + b"{},[" + b"0," * 180_000 + b"0]]}", "over 180,000 values"),
    "long name": (changed(**{"x" * 1000: 0}), "not a lama-bot backup"),
    "many fields": (changed(**dict.fromkeys("abcdefghijkl")), "over 16 top-level fields"),
}


@pytest.mark.parametrize("name", WRONG_FILES)
def test_a_wrong_file_is_refused_in_one_line_with_its_cause(name):
    file, cause = WRONG_FILES[name]

    assert cause in refusal(file)
    assert gc.isenabled()


def edited(change):
    change(fields := json.loads(OLD))
    return json.dumps(fields)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (edited(lambda file: file["entries"][-1]["body"].update(format=99)), "newer release"),
        (edited(lambda file: file["entries"][-1]["body"].update(options=1)), "field .*options"),
        (edited(lambda file: file["entries"][0].update(key="lease")), "damaged at 'lease'"),
        (edited(lambda file: file["entries"].append(file["entries"][0])), "twice"),
        (edited(lambda file: file["entries"].append(7)), "damaged at entry"),
        (edited(lambda file: file["entries"][-1]["body"].update(since="NaN")), "field .*since"),
        (OLD.replace('"mu":', '"mu":1e999,"was":'), "damaged"),
    ],
    ids=["newer", "wrong type", "unknown key", "twice", "no object", "NaN as text", "infinity"],
)
def test_a_bad_entry_is_refused_before_anything_is_written(text, cause):
    with pytest.raises(BadBackup, match=cause):
        check(text.encode())


TEXTS = st.text('"\\[]{},: \né🦙1', max_size=8) | st.text(max_size=8)
NUMBERS = st.integers(-(10**30), 10**30) | st.floats(allow_nan=False, allow_infinity=False)
VALUES = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=6,
)


@given(st.lists(VALUES, max_size=30), st.integers(1, 50), st.sampled_from([None, 2]))
def test_entries_are_the_same_wherever_the_text_is_split(entries, chunk, indent):
    file = json.dumps(json.loads(written(entries)), indent=indent, ensure_ascii=False).encode()
    most = max([1, *(limited_json.count_values(encode(entry)) for entry in entries)])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limited_json, "_CHUNK", chunk)
        patch.setattr(limited_json, "MOST_VALUES_IN_ENTRY", most)
        assert read(file) == entries


SMALL = crowd(2)
PACKED = [SMALL, gzipped(SMALL), xz(SMALL), bz2.compress(SMALL), zipped({"a": SMALL})]
PACKED += [tarred({"a": SMALL}, comment="hello")[:2560], SMALL.decode().encode("utf-16")]
EDITS = st.tuples(st.integers(0, 2560), st.integers(0, 4), st.binary(max_size=4))


@settings(max_examples=300)
@given(st.sampled_from(PACKED), st.lists(EDITS, min_size=1, max_size=3))
def test_changed_bytes_are_read_or_refused_and_never_crash(file, edits):
    for place, removed, added in edits:
        place %= len(file)
        file = file[:place] + added + file[place + removed :]

    with suppress(BadBackup):
        check(file)


def places(value):
    """Each container inside `value`, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@settings(max_examples=300)
@given(st.sampled_from(json.loads(OLD)["entries"]), st.integers(0, 10_000), VALUES)
def test_a_changed_value_is_read_or_refused_and_never_crashes(entry, place, value):
    entry = json.loads(json.dumps(entry))
    choices = list(places(entry))
    container, key = choices[place % len(choices)]
    container[key] = value

    with suppress(BadBackup):
        check(written([entry]))


def test_only_the_first_of_many_errors_in_an_entry_is_collected():
    """Each error takes a kilobyte of memory."""
    with pytest.raises(ValidationError) as failure:
        Person.model_validate({"id": 1, "groups": [""] * 9, "months_led": {"a": "", "b": ""}})

    assert failure.value.error_count() == 2


@pytest.mark.parametrize(("tallies", "is_parsed"), [(1000, True), (50_000, False)])
def test_an_entry_that_would_grow_as_it_is_read_is_refused(tallies, is_parsed, monkeypatch):
    body = {"id": 1, "stats": {"by_level": {str(number): {} for number in range(tallies)}}}
    monkeypatch.setattr(formats, "read", parse := Mock(wraps=formats.read))

    file = BytesIO(written([{"key": "person:1", "body": body}]))
    with pytest.raises(BadBackup, match="damaged at 'person:1'"), backup.checked(file, now=0):
        pass

    assert parse.called == is_parsed
