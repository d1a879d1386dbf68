"""Pages exported from LibreOffice and Chromium, with text, a photograph, a veil and a form."""

import io
import subprocess
from base64 import b64encode

from PIL import Image

WORDS = "For my mother, who taught me to count, and to check my work. " * 6
ODF = "urn:oasis:names:tc:opendocument:xmlns"
WRITER = """<?xml version="1.0"?>
<office:document {names} xmlns:fo="{odf}:xsl-fo-compatible:1.0"
 xmlns:svg="{odf}:svg-compatible:1.0" xmlns:draw="{odf}:drawing:1.0" office:version="1.2"
 office:mimetype="application/vnd.oasis.opendocument.text">
<office:automatic-styles>
<style:style style:name="veil" style:family="graphic"><style:graphic-properties draw:fill="solid"
 draw:fill-color="#cc2200" draw:opacity="50%" style:wrap="run-through"/></style:style>
<style:page-layout style:name="book"><style:page-layout-properties fo:page-width="6in"
 fo:page-height="9in" fo:margin="0.8in"/></style:page-layout></office:automatic-styles>
<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="book"/>
</office:master-styles><office:body><office:text>{body}</office:text></office:body>
</office:document>"""
WRITER_ART = """<office:forms><form:form form:name="f"><form:text form:name="name" form:id="c"
 xml:id="c" form:current-value="Ada Quill"/></form:form></office:forms>
<text:p><draw:frame text:anchor-type="as-char" svg:width="4in" svg:height="3in"><draw:image>
<office:binary-data>{photo}</office:binary-data></draw:image></draw:frame>
<draw:ellipse text:anchor-type="paragraph" draw:style-name="veil" draw:z-index="2" svg:x="1in"
 svg:y="2in" svg:width="2in" svg:height="2in"/></text:p>
<text:p><draw:control text:anchor-type="as-char" draw:control="c" svg:width="2in"
 svg:height="0.4in"/></text:p>"""
HTML_ART = """<img src="data:image/jpeg;base64,{photo}" style="width: 4in">
<div style="margin: -1in 1in 0; width: 2in; height: 2in; border-radius: 50%; background: #c20;
 opacity: 0.5; print-color-adjust: exact"></div>
<form><input value="Ada Quill"> <input type="checkbox" checked></form>"""


def photograph():
    """Return a grainy colour JPEG, in base64."""
    size, jpeg = (1600, 1200), io.BytesIO()
    red = Image.effect_mandelbrot(size, (-2, -1.2, 1, 1.2), 30)
    green = Image.linear_gradient("L").resize(size)
    Image.merge("RGB", [red, green, Image.effect_noise(size, 30)]).save(jpeg, "JPEG")
    return b64encode(jpeg.getvalue()).decode()


def from_soffice(folder, has_art=True):
    names = " ".join(f'xmlns:{n}="{ODF}:{n}:1.0"' for n in ("office", "style", "text", "form"))
    art = WRITER_ART.format(photo=photograph()) if has_art else ""
    source = folder / "soffice.fodt"
    source.write_text(
        WRITER.format(names=names, odf=ODF, body=f"{art}<text:p>{WORDS}</text:p>"), encoding="utf-8"
    )
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    with_form = 'pdf:writer_pdf_Export:{"ExportFormFields":{"type":"boolean","value":"true"}}'
    _run("soffice", profile, "--headless", "--convert-to", with_form, "--outdir", folder, source)
    return folder / "soffice.pdf"


def from_chromium(folder, has_art=True):
    art = HTML_ART.format(photo=photograph()) if has_art else ""
    source, pdf = folder / "chromium.html", folder / "chromium.pdf"
    source.write_text(
        f"<style>@page {{size: 6in 9in; margin: 0.8in}}</style>{art}<p>{WORDS}", encoding="utf-8"
    )
    quiet = (
        "--headless",
        "--no-sandbox",
        "--no-pdf-header-footer",
        "--disable-background-networking",
    )
    profile = f"--user-data-dir={folder / 'browser'}"
    _run("chromium", *quiet, profile, f"--print-to-pdf={pdf}", source.as_uri())
    return pdf


def _run(*command):
    subprocess.run(list(map(str, command)), check=True, capture_output=True, timeout=120)


EXPORTERS = {"soffice": from_soffice, "chromium": from_chromium}
