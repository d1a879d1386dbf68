"""A picture that stands for a digit. It has many parts, and a PDF marks it as one thing."""

from ctypes import c_ulong, c_ushort, create_string_buffer
from typing import Any
from zlib import crc32

import pypdfium2.raw as pdfium

_TAG = "Emblem\0".encode("utf-16-le")


def is_emblem(form: Any) -> bool:
    for at in range(pdfium.FPDFPageObj_CountMarks(form)):
        name, length = (c_ushort * (len(_TAG) // 2))(), c_ulong()
        pdfium.FPDFPageObjMark_GetName(
            pdfium.FPDFPageObj_GetMark(form, at), name, len(_TAG), length
        )
        if bytes(name) == _TAG:
            return True
    return False


def digest_of_image(image: Any) -> str:
    length = pdfium.FPDFImageObj_GetImageDataRaw(image, None, 0)
    data = create_string_buffer(length)
    pdfium.FPDFImageObj_GetImageDataRaw(image, data, length)
    return f"{length}:{crc32(data.raw)}"
