#pragma once

#include <array>
#include <cassert>
#include <span>
#include <vector>

namespace vimanam {

/// Rows of floats, laid out for vector instructions. They begin as zeros.
class Matrix {
public:
    /// The width is a multiple of this.
    static constexpr int chunk = 32;

    Matrix(int height, int width)
        : height_(height),
          width_(width),
          chunks_(static_cast<std::size_t>(height) * (width / chunk)) {
        assert(width % chunk == 0);
    }

    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] std::span<float> all() {
        return {reinterpret_cast<float*>(chunks_.data()), chunks_.size() * chunk};
    }
    [[nodiscard]] std::span<const float> all() const {
        return {reinterpret_cast<const float*>(chunks_.data()), chunks_.size() * chunk};
    }
    [[nodiscard]] std::span<float> operator[](int row) {
        return all().subspan(startOf(row), width_);
    }
    [[nodiscard]] std::span<const float> operator[](int row) const {
        return all().subspan(startOf(row), width_);
    }

private:
    struct alignas(64) Chunk : std::array<float, chunk> {};

    [[nodiscard]] std::size_t startOf(int row) const {
        return static_cast<std::size_t>(row) * width_;
    }

    int height_;
    int width_;
    std::vector<Chunk> chunks_;
};

}  // namespace vimanam
