; Runs the work-items of a program one after another, and checks its accesses.
; host.py defines @main, which calls @run, and the settings.
;
; An object takes an aligned block of 4096 bytes: up to 2032 of data, from 2048 a
; byte for each of them that tells whether it was written, at 4080 whether it is
; read-only, and at 4088 the size.

declare void @_exit(i32)
declare i64 @write(i32, ptr, i64)
declare ptr @calloc(i64, i64)
declare ptr @memchr(ptr, i32, i64)

define void @forbid(i1 %happened) {
  br i1 %happened, label %stop, label %go
stop:
  %status = load i64, ptr @undefined
  %narrow = trunc i64 %status to i32
  call void @_exit(i32 %narrow)
  unreachable
go:
  ret void
}

define void @create(ptr %object, i64 %size) {
  %written = getelementptr i8, ptr %object, i64 2048
  call void @llvm.memset.p0.i64(ptr %written, i8 0, i64 %size, i1 false)
  %size.at = getelementptr i8, ptr %object, i64 4088
  store i64 %size, ptr %size.at
  call void @protect(ptr %object, i1 false)
  ret void
}

define void @protect(ptr %object, i1 %is.constant) {
  %flag.at = getelementptr i8, ptr %object, i64 4080
  store i1 %is.constant, ptr %flag.at
  ret void
}

define void @modify(ptr %at) {
  %object = call ptr @llvm.ptrmask.p0.i64(ptr %at, i64 -4096)
  %flag.at = getelementptr i8, ptr %object, i64 4080
  %is.constant = load i1, ptr %flag.at
  call void @forbid(i1 %is.constant)
  ret void
}

define void @access(ptr %at, i64 %size, i64 %align, i1 %reads) {
  %address = ptrtoint ptr %at to i64
  %offset = and i64 %address, 4095
  %excess = urem i64 %offset, %align
  %misaligned = icmp ne i64 %excess, 0
  call void @forbid(i1 %misaligned)
  %distance = sub i64 4088, %offset
  %limit.at = getelementptr i8, ptr %at, i64 %distance
  %limit = load i64, ptr %limit.at
  %end = add i64 %offset, %size
  %outside = icmp ugt i64 %end, %limit
  call void @forbid(i1 %outside)
  %written = getelementptr i8, ptr %at, i64 2048
  %gap = call ptr @memchr(ptr %written, i32 0, i64 %size)
  %has.gap = icmp ne ptr %gap, null
  %uninitialized = and i1 %reads, %has.gap
  call void @forbid(i1 %uninitialized)
  call void @llvm.memset.p0.i64(ptr %written, i8 1, i64 %size, i1 false)
  ret void
}

; The %guard bytes before the object are blocks of size 0, which take no access.
define ptr @allocate(i64 %size, i64 %guard) {
  %room = add i64 %guard, 12288
  %zeros = call ptr @calloc(i64 %room, i64 1)
  %skipped = add i64 %guard, 8191
  %inside = getelementptr i8, ptr %zeros, i64 %skipped
  %object = call ptr @llvm.ptrmask.p0.i64(ptr %inside, i64 -4096)
  %fill = load i64, ptr @fill
  %byte = trunc i64 %fill to i8
  call void @llvm.memset.p0.i64(ptr %object, i8 %byte, i64 %size, i1 false)
  call void @create(ptr %object, i64 %size)
  ret ptr %object
}

define ptr @copy_of(ptr %from, i64 %size) {
  %object = call ptr @allocate(i64 %size, i64 0)
  call void @access(ptr %object, i64 %size, i64 1, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %object, ptr %from, i64 %size, i1 false)
  ret ptr %object
}

define ptr @inputs_of(ptr %inputs, i64 %size, i64 %item) {
  %offset = mul i64 %item, %size
  %from = getelementptr i8, ptr %inputs, i64 %offset
  %object = call ptr @copy_of(ptr %from, i64 %size)
  call void @protect(ptr %object, i1 true)
  ret ptr %object
}

; As on the GPU, %buffer is where the first work-item's results would be if those
; of all work-items were one array.
define void @run_phase(ptr %phase, ptr %own, ptr %uniform, ptr %results,
                       i64 %result_bytes, i64 %item, ptr %row, ptr %tally) {
  %region_bytes = load i64, ptr @region_bytes
  %work_offset = sub i64 %result_bytes, %region_bytes
  %work = getelementptr i8, ptr %results, i64 %work_offset
  %before = mul i64 %item, %result_bytes
  %back = sub i64 0, %before
  %buffer = getelementptr i8, ptr %results, i64 %back
  %wide.place = add i64 %before, %work_offset
  %place = trunc i64 %wide.place to i32
  call void %phase(ptr %own, ptr %uniform, ptr %results, ptr %work, ptr %buffer,
                   i32 %place, ptr %row, ptr %tally)
  ret void
}

define void @run_group(ptr %phase1, ptr %phase2, ptr %inputs, i64 %input_bytes,
                       i64 %result_bytes, i64 %group) {
entry:
  %block = load i64, ptr @block
  %distance = load i64, ptr @row_distance
  %region_bytes = load i64, ptr @region_bytes
  %tally_bytes = load i64, ptr @tally_bytes
  %tally = call ptr @allocate(i64 %tally_bytes, i64 0)
  call void @access(ptr %tally, i64 %tally_bytes, i64 1, i1 false)
  call void @llvm.memset.p0.i64(ptr %tally, i8 0, i64 %tally_bytes, i1 false)
  %start = mul i64 %group, %block
  %uniform = call ptr @inputs_of(ptr %inputs, i64 %input_bytes, i64 %group)
  %items = alloca { ptr, ptr, ptr }, i64 %block
  br label %first

first:
  %i = phi i64 [ 0, %entry ], [ %i.next, %first ]
  %item = add i64 %start, %i
  %own = call ptr @inputs_of(ptr %inputs, i64 %input_bytes, i64 %item)
  %before = mul i64 %item, %result_bytes
  %results = call ptr @allocate(i64 %result_bytes, i64 %before)
  %row = call ptr @allocate(i64 %region_bytes, i64 0)
  %with.own = insertvalue { ptr, ptr, ptr } zeroinitializer, ptr %own, 0
  %with.results = insertvalue { ptr, ptr, ptr } %with.own, ptr %results, 1
  %with.row = insertvalue { ptr, ptr, ptr } %with.results, ptr %row, 2
  %i.at = getelementptr { ptr, ptr, ptr }, ptr %items, i64 %i
  store { ptr, ptr, ptr } %with.row, ptr %i.at
  call void @run_phase(ptr %phase1, ptr %own, ptr %uniform, ptr %results,
                       i64 %result_bytes, i64 %item, ptr %row, ptr %tally)
  %i.next = add i64 %i, 1
  %i.more = icmp ult i64 %i.next, %block
  br i1 %i.more, label %first, label %second

second:
  %j = phi i64 [ 0, %first ], [ %j.next, %second ]
  %further = add i64 %j, %distance
  %other = urem i64 %further, %block
  %own.at = getelementptr { ptr, ptr, ptr }, ptr %items, i64 %j, i32 0
  %results.at = getelementptr { ptr, ptr, ptr }, ptr %items, i64 %j, i32 1
  %row.at = getelementptr { ptr, ptr, ptr }, ptr %items, i64 %other, i32 2
  %j.own = load ptr, ptr %own.at
  %j.results = load ptr, ptr %results.at
  %j.row = load ptr, ptr %row.at
  %j.item = add i64 %start, %j
  call void @protect(ptr %tally, i1 true)
  call void @run_phase(ptr %phase2, ptr %j.own, ptr %uniform, ptr %j.results,
                       i64 %result_bytes, i64 %j.item, ptr %j.row, ptr %tally)
  call i64 @write(i32 1, ptr %j.results, i64 %result_bytes)
  %j.next = add i64 %j, 1
  %j.more = icmp ult i64 %j.next, %block
  br i1 %j.more, label %second, label %done

done:
  ret void
}

define void @run(ptr %phase1, ptr %phase2, ptr %inputs, i64 %input_bytes,
                 i64 %result_bytes) {
entry:
  %groups = load i64, ptr @groups
  br label %loop
loop:
  %group = phi i64 [ 0, %entry ], [ %next, %loop ]
  call void @run_group(ptr %phase1, ptr %phase2, ptr %inputs, i64 %input_bytes,
                       i64 %result_bytes, i64 %group)
  %next = add i64 %group, 1
  %more = icmp ult i64 %next, %groups
  br i1 %more, label %loop, label %done
done:
  ret void
}
