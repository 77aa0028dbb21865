// A training program that instantiates many templates.

#include <thrust/device_vector.h>
#include <thrust/inner_product.h>

float dot(const thrust::device_vector<float> &A,
          const thrust::device_vector<float> &B) {
  return thrust::inner_product(A.begin(), A.end(), B.begin(), 0.0f);
}
