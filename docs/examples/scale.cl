kernel void scale(global float *out, global const float *in, float factor) {
  size_t i = get_global_id(0);
  out[i] = in[i] * factor;
}
