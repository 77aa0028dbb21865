"""Prints a kernel that takes the differences of 17 neighbouring shorts, of which
only some exist, as a chain of selects between vectors with poison lanes."""

N = 17
WIDE = f"<{N} x i16>"


def shuffle(kind, first, second, mask):
    lanes = ", ".join(f"i32 {'poison' if m is None else m}" for m in mask)
    return (
        f"shufflevector {kind} {first}, {kind} {second}, <{len(mask)} x i32> <{lanes}>"
    )


def pad(*mask):
    return [*mask, *[None] * (N - len(mask))]


lines = ["define amdgpu_kernel void @k(ptr addrspace(1) %data, i32 %count) {"]
lines += [
    "%lane = call i32 @llvm.amdgcn.workitem.id.x()",
    "%left = add i32 %count, %lane",
]
for i in range(9):
    lines += [
        f"%at{i} = getelementptr [9 x i32], ptr addrspace(1) %data, i32 %lane, i32 {i}",
        f"%pair{i} = load volatile <2 x i16>, ptr addrspace(1) %at{i}",
        f"%wide{i} = {shuffle('<2 x i16>', f'%pair{i}', 'poison', pad(0, 1))}",
    ]
lines += [f"%row0 = {shuffle(WIDE, 'zeroinitializer', '%wide0', [N] + [0] * 16)}"]
for i in range(N - 1):
    changed = [N if j == i else None if j == i + 1 else j for j in range(N)]
    following = [N + (i + 1) % 2 if j == i + 1 else j for j in range(N)]
    lines += [
        f"%inside{i} = icmp ugt i32 %left, {i}",
        f"%step{i} = sub <2 x i16> %pair{i // 2}, %pair{i // 2 + 1}",
        f"%long{i} = {shuffle('<2 x i16>', f'%step{i}', 'poison', pad(0))}",
        f"%with{i} = {shuffle(WIDE, f'%row{i}', f'%long{i}', changed)}",
        f"%either{i} = select i1 %inside{i}, {WIDE} %with{i}, {WIDE} %row{i}",
        f"%row{i + 1} = "
        + shuffle(WIDE, f"%either{i}", f"%wide{(i + 1) // 2}", following),
    ]
for i in range(0, N - 1, 2):
    lines += [
        f"%part{i} = {shuffle(WIDE, '%row16', 'poison', [i, i + 1])}",
        f"store volatile <2 x i16> %part{i}, ptr addrspace(1) %at0",
    ]
lines += [
    f"store volatile {WIDE} %row16, ptr addrspace(1) %at0, align 4",
    "ret void",
    "}",
]
print("\n".join(lines))
