// -fglobal-isel chooses the device's selector alone, with no warning.

// RUN: %clang -### -Werror --target=x86_64-linux-gnu -nogpuinc -nogpulib --offload-arch=gfx942 \
// RUN:   -fglobal-isel -c %s 2>&1 | FileCheck %s
// RUN: %clang -### -Werror --target=x86_64-linux-gnu -nogpuinc -nogpulib --offload-arch=gfx942 \
// RUN:   -fglobal-isel -fgpu-rdc %s 2>&1 | FileCheck %s --check-prefix=LINK

// CHECK: "-triple" "amdgcn-amd-amdhsa"{{.*}} "-global-isel=1"
// CHECK: "-triple" "x86_64-unknown-linux-gnu"{{.*}} "-global-isel=0"

// LINK: lld{{.*}} "-plugin-opt=-global-isel=1"
