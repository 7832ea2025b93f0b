"""Drops a file on an X window as a file manager does, by the XDND protocol."""
import ctypes as c
from pathlib import Path

CLIENT_MESSAGE, SELECTION_REQUEST, SELECTION_NOTIFY = 33, 30, 31
Event = c.c_long * 24  # An XEvent, seen as the longs that a 64-bit Xlib makes it of.


def drop_file(display_name, target, path):
    x = c.CDLL("libX11.so.6")
    x.XOpenDisplay.restype = c.c_void_p
    display = c.c_void_p(x.XOpenDisplay(display_name.encode()))

    def call(name, *arguments):
        return getattr(x, name)(display, *(c.c_long(one) if isinstance(one, int) else one for one in arguments))

    def atom(name):
        return call("XInternAtom", name.encode(), 0)

    def send(window, *fields):
        call("XSendEvent", window, 0, 0, c.byref(Event(*fields)))
        call("XFlush")

    def tell(message, *data):
        send(target, CLIENT_MESSAGE, 0, 0, 0, target, atom(message), 32, source, *data)

    source = call("XCreateSimpleWindow", call("XDefaultRootWindow"), 0, 0, 1, 1, 0, 0, 0)
    call("XSetSelectionOwner", atom("XdndSelection"), source, 0)
    tell("XdndEnter", 5 << 24, atom("text/uri-list"))
    tell("XdndPosition", 0, 0, 0, atom("XdndActionCopy"))
    tell("XdndDrop")
    event = Event()
    while event[0] & 0xFFFFFFFF != SELECTION_REQUEST:
        call("XNextEvent", c.byref(event))
    requestor, selection, kind, place, time = event[5:10]
    uri = Path(path).as_uri().encode() + b"\r\n"
    call("XChangeProperty", requestor, place, kind, 8, 0, uri, len(uri))
    send(requestor, SELECTION_NOTIFY, 0, 0, 0, requestor, selection, kind, place, time)
    while event[0] & 0xFFFFFFFF != CLIENT_MESSAGE or event[5] != atom("XdndFinished"):
        call("XNextEvent", c.byref(event))
    call("XCloseDisplay")
