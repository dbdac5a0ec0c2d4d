"""The worker that captures a microphone for the sound switch, and passes on its samples."""

import ctypes
import sys
import time
from queue import SimpleQueue

from games.desktop.sdl import pygames_sdl
from games.desktop.workers.messages import Reply
from scanner.sound.detector import RATE

REOPEN_SECONDS = 3
_INIT_AUDIO = 0x10
_PLAYING = 1
_SIGNED_16 = 0x8010 if sys.byteorder == "little" else 0x9010
_SAMPLES_AT_A_TIME = 256
_READ_SECONDS = 0.01


def serve(requests: SimpleQueue[str], reply: Reply) -> None:
    """Its one request is part of the microphone's name. A reply is some samples, or else None."""
    name = requests.get()
    capture = CaptureDevice()
    while True:
        capture.open(name)
        while capture.working:
            if samples := capture.read():
                reply(samples)
            time.sleep(_READ_SECONDS)
        reply(None)
        time.sleep(REOPEN_SECONDS)


class _AudioSpec(ctypes.Structure):
    _fields_ = (
        ("freq", ctypes.c_int),
        ("format", ctypes.c_uint16),
        ("channels", ctypes.c_uint8),
        ("silence", ctypes.c_uint8),
        ("samples", ctypes.c_uint16),
        ("padding", ctypes.c_uint16),
        ("size", ctypes.c_uint32),
        ("callback", ctypes.c_void_p),
        ("userdata", ctypes.c_void_p),
    )


class CaptureDevice:
    """A microphone, captured through SDL directly.

    pygame cannot open the system's default microphone, and cannot tell that one has been unplugged.
    """

    def __init__(self) -> None:
        self._sdl = pygames_sdl()
        self._sdl.SDL_GetAudioDeviceName.restype = ctypes.c_char_p
        self._device = 0
        self._buffer = ctypes.create_string_buffer(2 * RATE)

    @property
    def working(self) -> bool:
        """SDL stops a device that has been unplugged."""
        return bool(self._device and self._sdl.SDL_GetAudioDeviceStatus(self._device) == _PLAYING)

    def open(self, part_of_name: str) -> None:
        """An empty name means the system's default microphone."""
        sdl = self._sdl
        # Starting audio afresh closes any old device, and finds those that have appeared since.
        sdl.SDL_QuitSubSystem(_INIT_AUDIO)
        self._device = 0
        if sdl.SDL_InitSubSystem(_INIT_AUDIO):
            return
        names = (sdl.SDL_GetAudioDeviceName(n, 1) for n in range(sdl.SDL_GetNumAudioDevices(1)))
        wanted = part_of_name.casefold()
        found = [
            name for name in names if name and wanted in name.decode(errors="replace").casefold()
        ]
        if found or not wanted:
            spec = _AudioSpec(RATE, _SIGNED_16, 1, samples=_SAMPLES_AT_A_TIME)
            name = found[0] if wanted else None
            self._device = sdl.SDL_OpenAudioDevice(name, 1, ctypes.byref(spec), None, 0)
            sdl.SDL_PauseAudioDevice(self._device, 0)

    def read(self) -> bytes:
        size = self._sdl.SDL_DequeueAudio(self._device, self._buffer, len(self._buffer))
        return self._buffer.raw[:size]
