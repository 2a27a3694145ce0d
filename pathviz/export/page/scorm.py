"""A page as a SCORM 1.2 package, which learning platforms import. The page does the reporting."""

from hashlib import sha256
from html import escape
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pathviz.render.text import printable

MAX_TITLE = 200  # characters, by the standard's schema
MANIFEST = """<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="pathviz-{digest}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="practice" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"""


def write_package(file: IO[bytes], title: str, html: str) -> None:
    digest = sha256(html.encode()).hexdigest()[:16]
    manifest = MANIFEST.format(digest=digest, title=escape(printable(title)[:MAX_TITLE]))
    with ZipFile(file, "w") as package:
        for name, content in (("imsmanifest.xml", manifest), ("index.html", html)):
            entry = ZipInfo(name)  # it has no date, so a seed always gives the same file
            entry.external_attr = 0o644 << 16
            package.writestr(entry, content, ZIP_DEFLATED)
