"""The programs of the default corpus, and how each is compiled."""

from dataclasses import dataclass
from pathlib import Path

from ..sources import Package

CDNA, RDNA = "gfx942", "gfx1100"


@dataclass(frozen=True)
class Program:
    name: str
    package: Package
    source: Path
    """Absolute, or relative to the package's folder."""
    flags: tuple[str, ...]
    gpus: tuple[str, ...] = (CDNA, RDNA)


HASHCAT = Package("hashcat-data", "usr/share/hashcat/OpenCL")
DARKTABLE = Package("darktable", "usr/share/darktable/kernels")
CLBLAST = Package("clblast", "src/kernels", is_source=True)
ROCPRIM = Package("librocprim-dev", "usr/include")


def _defines(macros: str) -> tuple[str, ...]:
    return tuple(f"-D{macro}" for macro in macros.split())


def _hashcat(kernel: str, gpus: tuple[str, ...] = (CDNA, RDNA)) -> Program:
    flags = _defines(
        "KERNEL_STATIC INCLUDE_PATH=. XM2S(x)=#x M2S(x)=XM2S(x) VENDOR_ID=1"
        " DEVICE_TYPE=4 LOCAL_MEM_TYPE=1 VECT_SIZE=1 FIXED_LOCAL_SIZE=8"
        " DGST_R0=0 DGST_R1=3 DGST_R2=2 DGST_R3=1 DGST_ELEM=8"
        f" KERN_TYPE={int(kernel[1:6])} ATTACK_EXEC=11 ATTACK_KERN=0 ATTACK_MODE=0"
    )
    return Program(f"hashcat-{kernel}", HASHCAT, Path(f"{kernel}.cl"), flags, gpus)


def _darktable(module: str) -> Program:
    flags = ("-DAMD=1", "-cl-fast-relaxed-math")
    # The kernels work on images, which CDNA 3 lacks.
    source = Path(f"{module}.cl")
    return Program(f"darktable-{module}", DARKTABLE, source, flags, (RDNA,))


def _clblast(routine: str, parts: str, macros: str) -> Program:
    """CLBlast joins a routine's parts at run time, and tunes it through macros."""
    *headers, source = (f"{part}.opencl" for part in ["common", *parts.split()])
    flags = _defines(f"USE_CL_MAD=1 USE_STAGGERED_INDICES=1 {macros}")
    flags += tuple(f"--include={header}" for header in headers)
    return Program(f"clblast-{routine}", CLBLAST, Path(source), flags)


def _rocprim(algorithms: str) -> Program:
    source = Path(__file__).with_name("rocprim") / f"{algorithms}.hip"
    # clang accepts some of rocPRIM's template syntax only in system headers.
    return Program(f"rocprim-{algorithms}", ROCPRIM, source, ("-isystem.",))


PROGRAMS = (
    # The tunings are CLBlast's own for the Radeon RX 7900 XTX.
    _clblast(
        "invert",
        "level3/level3 level3/invert_diagonal_blocks_part1"
        " level3/invert_diagonal_blocks_part2",
        "ROUTINE_INVERT INTERNAL_BLOCK_SIZE=16",
    ),
    _clblast(
        "xgemm",
        "level3/level3 level3/xgemm_part1 level3/xgemm_part2 level3/xgemm_part3"
        " level3/xgemm_part4",
        "KWG=32 KWI=2 MDIMA=16 MDIMC=16 MWG=64 NWG=32 SB=1 STRM=1 VWM=4 VWN=4",
    ),
    _clblast(
        "xgemm_direct",
        "level3/level3 level3/xgemm_direct_part1 level3/xgemm_direct_part2"
        " level3/xgemm_direct_part3",
        "KWID=2 NDIMBD=16 NDIMCD=16 WGD=16",
    ),
    _darktable("basic"),
    _darktable("bilateral"),
    _darktable("channelmixer"),
    _darktable("demosaic_markesteijn"),
    _darktable("demosaic_ppg"),
    _darktable("demosaic_rcd"),
    _darktable("demosaic_vng"),
    _darktable("denoiseprofile"),
    _darktable("diffuse"),
    _darktable("extended"),
    _darktable("filmic"),
    _hashcat("m00000_a3-optimized"),
    _hashcat("m00500-pure", (RDNA,)),
    _hashcat("m01400_a1-pure", (CDNA,)),
    _hashcat("m01500_a1-pure"),
    _hashcat("m06900_a1-optimized", (CDNA,)),
    _hashcat("m13100_a3-optimized"),
    _hashcat("m17400_a3-optimized"),
    _rocprim("radix_sort"),
    _rocprim("scan"),
)
