"""Files that pathviz knows by their first bytes and does not read, with what to save them as."""

from pathviz.formats.errors import InputError
from pathviz.i18n import later, tr

_AS_XLSX = later("{format} files are not read; save this one as .xlsx or .csv")
_AS_PICTURE = later("{format} files are not read; save the picture as JPEG or PNG")
_AS_TEXT = later("{format} files are not read; copy what you need from it, and paste it")
_ARCHIVE = later("this is a {format} archive; unpack it, and open a file from it")


def refuse_foreign(data: bytes) -> None:
    is_zip, is_office = data.startswith(b"PK\x03\x04"), data.startswith(b"\xd0\xcf\x11\xe0")
    brand = data[8:12] if data[4:8] == b"ftyp" else b""
    if is_office and "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(tr("this file has a password; save a copy without one"))
    if is_zip and (b"xl/workbook.xml" in data or b"PK\x05\x06" not in data[-70_000:]):
        return  # a workbook, whole or cut short
    known = (
        (is_zip and b"opendocument.spreadsheet" in data, ".ods", _AS_XLSX),
        (is_zip and b"xl/workbook.bin" in data, ".xlsb", _AS_XLSX),
        (is_zip and b"Index/Document.iwa" in data, ".numbers", _AS_XLSX),
        (is_zip and b"word/document.xml" in data, ".docx", _AS_TEXT),
        (is_zip and b"opendocument.text" in data, ".odt", _AS_TEXT),
        (is_zip, "zip", _ARCHIVE),
        (data.startswith(b"\x1f\x8b"), "gzip", _ARCHIVE),
        (is_office and "WordDocument".encode("utf-16-le") in data, ".doc", _AS_TEXT),
        (is_office, ".xls", _AS_XLSX),
        (brand == b"avif", "AVIF", _AS_PICTURE),
        (brand[:2] == b"he" or brand in (b"mif1", b"msf1"), "HEIC", _AS_PICTURE),
        (data.startswith(b"%PDF-"), "PDF", _AS_PICTURE),
        (data.lstrip()[:1] == b"<" and b"<svg" in data[:1000], "SVG", _AS_PICTURE),
    )
    for is_it, name, advice in known:
        if is_it:
            raise InputError(tr(advice, format=name))
