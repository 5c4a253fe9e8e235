"""Fetch the pinned packages that the assets are made from. Needs npm and Debian's apt."""

import subprocess
import tarfile
from pathlib import Path
from tempfile import mkdtemp


def from_npm(spec: str, into: Path) -> Path:
    """Unpack `name@version`, and return its folder."""
    folder = Path(mkdtemp(dir=into))
    subprocess.run(["npm", "pack", "--silent", spec], cwd=folder, check=True)
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        archive.extractall(folder, filter="data")
    return folder / "package"


def from_debian(spec: str, into: Path) -> Path:
    """Unpack `name=version`, and return the root of its files."""
    folder = Path(mkdtemp(dir=into))
    subprocess.run(["apt-get", "download", "-qq", spec], cwd=folder, check=True)
    subprocess.run(["dpkg-deb", "-x", next(folder.glob("*.deb")), "root"], cwd=folder, check=True)
    return folder / "root"
