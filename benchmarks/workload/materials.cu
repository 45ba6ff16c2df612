#include "materials.cuh"

namespace render {
namespace {

class Matte : public Material {
 public:
  __device__ explicit Matte(Vector colour) : colour_(colour) {}

  __device__ Bounce scatter(Vector, Vector normal, Random& random) const override {
    // Just short of 1, so that the sum is never zero.
    return {normalised(normal + 0.999f * random.on_sphere()), colour_};
  }

 private:
  Vector colour_;
};

class Metal : public Material {
 public:
  __device__ Metal(Vector colour, float roughness) : colour_(colour), roughness_(roughness) {}

  __device__ Bounce scatter(Vector incoming, Vector normal, Random& random) const override {
    const Vector direction = reflected(incoming, normal) + roughness_ * random.on_sphere();
    const bool is_absorbed = dot(direction, normal) <= 0;
    return {normalised(direction), is_absorbed ? Vector{0, 0, 0} : colour_};
  }

 private:
  Vector colour_;
  float roughness_;
};

class Glass : public Material {
 public:
  __device__ explicit Glass(float refractive_index) : index_(refractive_index) {}

  __device__ Bounce scatter(Vector incoming, Vector normal, Random& random) const override {
    const bool enters = dot(incoming, normal) < 0;
    const Vector facing = enters ? normal : -1 * normal;
    const float ratio = enters ? 1 / index_ : index_;
    const float cosine = fminf(-dot(incoming, facing), 1.0f);
    const float square = 1 - ratio * ratio * (1 - cosine * cosine);
    const Vector clear = {1, 1, 1};
    if (square < 0 || random.uniform() < reflectance(cosine)) {
      return {normalised(reflected(incoming, facing)), clear};
    }
    return {normalised(ratio * incoming + (ratio * cosine - sqrtf(square)) * facing), clear};
  }

 private:
  // Schlick's approximation.
  __device__ float reflectance(float cosine) const {
    const float root = (1 - index_) / (1 + index_);
    return root * root + (1 - root * root) * powf(1 - cosine, 5.0f);
  }

  float index_;
};

}  // namespace

__device__ Material* new_matte(Vector colour) { return new Matte(colour); }

__device__ Material* new_metal(Vector colour, float roughness) {
  return new Metal(colour, roughness);
}

__device__ Material* new_glass(float refractive_index) { return new Glass(refractive_index); }

// Host code for the benchmark to edit.
int material_kinds() { return 3; }

}  // namespace render
