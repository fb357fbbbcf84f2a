"""A backup's file: the forms that are read, the files that are refused, and the limits."""

import bz2
import errno
import gc
import gzip
import json
import lzma
import os
import sys
import tarfile
import tempfile
import tracemalloc
import zipfile
import zlib
from contextlib import suppress
from functools import reduce
from io import BytesIO
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from lama_bot.store import formats
from lama_bot.store.admin import backup, backup_file, limited_json, unpacking
from lama_bot.store.admin.backup_file import BadBackup, Reader, Writer, encode
from lama_bot.tables.people import Person
from tests.harness.crowds import crowd

OLD = (Path(__file__).parent / "format-1/backup.json").read_text()
START = b'{"format":1,"app":"lama-bot","entries":['
NAMES = ["Zoé 🦙", '"[' * 40, "\\", "{" * 40, "1" * 200, "\ud83e"]
ENTRIES = [{"key": f"person:{id}", "body": {"name": name}} for id, name in enumerate(NAMES)]
APPLE_DOUBLE = b"\0\5\x16\7\0\2\0\0Mac OS X"


def written(entries, now=1_700_000_000, unreadable=()):
    writer = Writer(file := BytesIO(), now)
    for entry in entries:
        writer.add(encode(entry))
    writer.end(list(unreadable))
    return file.getvalue()


GOOD = written(ENTRIES)


def read(file):
    return list(Reader(BytesIO(file)).entries())


def refusal(file):
    """The message, which must come before the first entry."""
    with pytest.raises(BadBackup) as refused:
        next(Reader(BytesIO(file)).entries())
    [line] = str(refused.value).splitlines()
    assert ": " in line, "the cure follows the cause"
    assert len(line) < 200
    return line


def check(file):
    with backup.checked(BytesIO(file), 0) as checked:
        return checked.contents


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return file.getvalue()


def tarred(members, **pax_headers):
    with tarfile.open(fileobj=(file := BytesIO()), mode="w") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.type = tarfile.DIRTYPE if name.endswith("/") else tarfile.REGTYPE
            member.size, member.pax_headers = len(content), pax_headers
            archive.addfile(member, BytesIO(content))
    return file.getvalue()


def gzipped(file, times=1):
    return reduce(lambda inner, _: gzip.compress(inner, mtime=0), range(times), file)


def xz(file):
    return lzma.compress(file, preset=0)


def xz_with_dictionary(size_code):
    """The code is 28 for 64 MB, which `xz -9` uses, and 40 for 4 GB."""
    file = bytearray(xz(GOOD))
    file[16] = size_code
    file[20:24] = zlib.crc32(file[12:20]).to_bytes(4, "little")
    return bytes(file)


def with_password(file):
    flags = file.index(b"PK\1\2") + 8
    return file[:flags] + b"\1" + file[flags + 1 :]


def changed(**fields):
    return json.dumps(json.loads(GOOD) | fields).encode()


def resaved(encoding="utf-8", **options):
    text = json.dumps(json.loads(GOOD), **options).replace("\n", "\r\n")
    return text.encode(encoding, "backslashreplace")


FORMS = {
    "as written": GOOD,
    "gzip": gzipped(GOOD),
    "gzip twice": gzipped(GOOD, times=2),
    "gzip members": gzipped(GOOD[:99]) + gzipped(GOOD[99:]),
    "bz2": bz2.compress(GOOD),
    "xz": xz(GOOD),
    "xz -9": xz_with_dictionary(28),
    "xz streams": xz(GOOD[:99]) + bytes(4) + xz(GOOD[99:]) + bytes(4),
    "zip": zipped({"renamed.txt": GOOD}),
    "zip of gzip": zipped({"b.gz": gzipped(GOOD)}, zipfile.ZIP_STORED),
    "zip from macOS": zipped({"a/": b"", "a/b.json": GOOD, "__MACOSX/a/._b.json": APPLE_DOUBLE}),
    "zip with notes": zipped({"a.txt": b"Keep", "a.rtf": rb"{\rtf1}", "b": resaved("utf-16")}),
    "tar": tarred({"BZh9/": b"", "BZh9/._b": APPLE_DOUBLE, "BZh9/b": GOOD}, comment="hello"),
    "tar.gz": gzipped(tarred({"b.json": GOOD + b" " * 20_000})),
    "BOM": resaved("utf-8-sig"),
    "PowerShell": resaved("utf-16", indent=4),
    "UTF-16 with no BOM": resaved("utf-16-be"),
    "not escaped": resaved(ensure_ascii=False),
    "sorted": resaved(indent="\t", sort_keys=True),
    "app last": json.dumps(dict(reversed(json.loads(GOOD).items()))).encode(),
    "blank lines": b"\n" * 70_000 + GOOD + b"\r\n \r\n",
}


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
    player = dict(name="Зоя" * 9, games=9, wins=1, rated=True, mu=25.1, sigma=6.1, twin=1)  # noqa: C408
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
    "many values": (START + b"{},[" + b"0," * 160_000 + b"0]]}", "over 160,000 values"),
    "long name": (changed(**{"x" * 1000: 0}), "not a lama-bot backup"),
    "many fields": (changed(**dict.fromkeys("abcdefghijkl")), "over 16 top-level fields"),
}


@pytest.mark.parametrize("name", WRONG_FILES)
def test_a_wrong_file_is_refused_in_one_line_with_its_cause(name):
    file, cause = WRONG_FILES[name]

    assert cause in refusal(file)
    assert gc.isenabled()


@pytest.mark.parametrize("place", [START + b"{},", b'{"junk":'])
@pytest.mark.parametrize(
    ("opening", "filling", "cause"),
    [(b"[", b"[],", "over 160,000 values"), (b'"', b"xyz", "an entry of over")],
)
def test_a_huge_value_is_refused_without_being_held_in_memory(place, opening, filling, cause):
    file = gzipped(place + opening) + gzipped(filling * 2**18) * 60

    tracemalloc.start()
    try:
        assert cause in refusal(file)
        assert tracemalloc.get_traced_memory()[1] < 40 * 2**20
    finally:
        tracemalloc.stop()


def test_one_entry_too_many_is_refused_before_the_first_is_validated():
    assert "over 300,000 entries" in refusal(gzipped(START + b"{}," * 300_000 + b"{}]}"))


@pytest.mark.parametrize("form", ["gzip", "bz2", "xz", "zip"])
def test_a_small_file_that_unpacks_to_a_large_one_is_refused(form, monkeypatch):
    monkeypatch.setattr(unpacking, "LARGEST_FILE", len(GOOD) - 1)

    assert len(FORMS[form]) < unpacking.LARGEST_FILE
    assert "a size of over" in refusal(FORMS[form])


def test_a_pipe_that_never_ends_is_refused(monkeypatch):
    monkeypatch.setattr(unpacking, "LARGEST_FILE", 2**20)

    class Endless:
        given = 0

        def read(self, size):
            self.given += size
            assert self.given < 2 * 2**20
            return b"y" * size

    with pytest.raises(BadBackup, match="over 1 MB"):
        next(Reader(Endless()).entries())


@pytest.mark.parametrize("form", ["gzip", "bz2", "xz", "zip", "tar"])
def test_unpacking_stops_when_its_time_is_used_up(form, monkeypatch):
    monkeypatch.setattr(unpacking, "MOST_CPU_SECONDS", -1)

    assert "too long to unpack" in refusal(FORMS[form])
    assert read(GOOD) == ENTRIES


def test_a_python_without_xz_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "lzma", None)

    assert "built without" in refusal(FORMS["xz"])


def test_a_full_disk_is_not_blamed_on_the_backup(monkeypatch):
    class Full(BytesIO):
        def write(self, _):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "TemporaryFile", Full)

    assert "free some disk space" in refusal(GOOD)


def nested(depth):
    return reduce(lambda inner, _: [inner], range(depth), 0)


@pytest.mark.parametrize(
    ("largest", "too_large"),
    [
        (lambda: nested(30), lambda: nested(31)),
        (lambda: 10**99, lambda: 10**100),
        (lambda: [0] * 160_000, lambda: [0] * 160_001),
        (
            lambda: "x" * (limited_json.LARGEST_ENTRY - 2),
            lambda: "x" * (limited_json.LARGEST_ENTRY - 1),
        ),
    ],
    ids=["depth", "digits", "values", "length"],
)
def test_export_and_import_agree_on_the_largest_entry(largest, too_large):
    assert read(written([{}, largest(), largest()])) == [{}, largest(), largest()]
    assert "which no backup has" in refusal(START + encode(too_large()) + b"]}")
    with pytest.raises(BadBackup, match="a backup cannot have"):
        written([too_large()])


@pytest.mark.parametrize(
    ("module", "limit", "needed"),
    [
        (backup_file, "MOST_ENTRIES", len(ENTRIES)),
        (unpacking, "LARGEST_FILE", len(GOOD)),
        (limited_json, "MOST_VALUES", limited_json.count_values(GOOD)),
    ],
)
def test_export_and_import_agree_on_the_largest_backup(module, limit, needed, monkeypatch):
    monkeypatch.setattr(module, limit, needed)
    assert read(written(ENTRIES)) == ENTRIES

    monkeypatch.setattr(module, limit, needed - 1)
    assert "which no backup has" in refusal(GOOD)
    with pytest.raises(BadBackup, match="a backup cannot have"):
        written(ENTRIES)


def test_many_unreadable_keys_do_not_spoil_a_backup():
    assert read(written(ENTRIES, unreadable=["," * 200] * 100_001)) == ENTRIES


def test_a_wrong_clock_does_not_write_a_backup_that_cannot_be_read():
    with pytest.raises(BadBackup, match="clock"):
        written(ENTRIES, now=-5)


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
