;; One dense layer for a batch of rows. `npm run kernel` assembles it into dense-wasm.ts.
;; Each pass keeps sixteen outputs in four registers, and skips inputs of zero, which most are after a ReLU.
;; It has no fused multiply-add, so every machine gives the same bits.
(module
  (memory (export "memory") 1)
  ;; Addresses are in bytes. `weights` is the biases, then a row for each input; `outputs` is a multiple of 16.
  ;; No output is less than `floor`: 0 for a ReLU, and minus infinity for none.
  (func (export "dense")
    (param $from i32) (param $to i32) (param $weights i32)
    (param $rows i32) (param $inputs i32) (param $outputs i32) (param $floor f32)
    (local $stride i32) (local $column i32) (local $input i32) (local $end i32) (local $at i32) (local $value f32)
    (local $x v128) (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local.set $stride (i32.shl (local.get $outputs) (i32.const 2)))
    (loop $each_row
      (local.set $end (i32.add (local.get $from) (i32.shl (local.get $inputs) (i32.const 2))))
      (local.set $column (i32.const 0))
      (loop $each_sixteen
        (local.set $at (i32.add (local.get $weights) (local.get $column)))
        (local.set $a (v128.load (local.get $at)))
        (local.set $b (v128.load offset=16 (local.get $at)))
        (local.set $c (v128.load offset=32 (local.get $at)))
        (local.set $d (v128.load offset=48 (local.get $at)))
        (local.set $input (local.get $from))
        (loop $each_input
          (local.set $at (i32.add (local.get $at) (local.get $stride)))
          (if (f32.ne (local.tee $value (f32.load (local.get $input))) (f32.const 0))
            (then
              (local.set $x (f32x4.splat (local.get $value)))
              (local.set $a (f32x4.add (local.get $a) (f32x4.mul (local.get $x) (v128.load (local.get $at)))))
              (local.set $b (f32x4.add (local.get $b) (f32x4.mul (local.get $x) (v128.load offset=16 (local.get $at)))))
              (local.set $c (f32x4.add (local.get $c) (f32x4.mul (local.get $x) (v128.load offset=32 (local.get $at)))))
              (local.set $d (f32x4.add (local.get $d) (f32x4.mul (local.get $x) (v128.load offset=48 (local.get $at)))))))
          (br_if $each_input (i32.lt_u (local.tee $input (i32.add (local.get $input) (i32.const 4))) (local.get $end))))
        (local.set $x (f32x4.splat (local.get $floor)))
        (v128.store (local.get $to) (f32x4.pmax (local.get $a) (local.get $x)))
        (v128.store offset=16 (local.get $to) (f32x4.pmax (local.get $b) (local.get $x)))
        (v128.store offset=32 (local.get $to) (f32x4.pmax (local.get $c) (local.get $x)))
        (v128.store offset=48 (local.get $to) (f32x4.pmax (local.get $d) (local.get $x)))
        (local.set $to (i32.add (local.get $to) (i32.const 64)))
        (br_if $each_sixteen (i32.lt_u (local.tee $column (i32.add (local.get $column) (i32.const 64))) (local.get $stride))))
      (local.set $from (local.get $end))
      (br_if $each_row (local.tee $rows (i32.sub (local.get $rows) (i32.const 1)))))))
