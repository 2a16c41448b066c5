"""What a test's server or client does to a TCP connection beyond reading and writing."""

import fcntl
import select
import socket
import struct
import termios


def wait_until_delivered(connection):
    """Waits until the other side's kernel has all that was sent, or the connection has ended."""
    broken = select.poll()
    broken.register(connection, 0)
    while fcntl.ioctl(connection, termios.TIOCOUTQ, bytes(4)) != bytes(4) and not broken.poll(1):
        pass


def reset(connection):
    wait_until_delivered(connection)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


def read_to_end(connection):
    """The bytes, and "end" or "reset"."""
    found = bytearray()
    try:
        while piece := connection.recv(1 << 16):
            found += piece
    except ConnectionResetError:
        return bytes(found), "reset"
    return bytes(found), "end"


def read_head(connection):
    head = b""
    while not head.endswith(b"\r\n\r\n"):
        byte = connection.recv(1)
        assert byte, head
        head += byte
    return head
