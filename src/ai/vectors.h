#pragma once

#include <cstdint>
#include <cstring>

// Code that is compiled once for each width of vector instructions and chosen at run time, so that
// one binary is quick on a new processor and still runs on an old one.
namespace vimanam {

enum class Vectors : std::uint8_t { Baseline, Avx2, Avx512 };

/// `Count` floats that are added and multiplied side by side.
template <int Count>
struct Lanes {
#ifdef __GNUC__
    static constexpr int count = Count;
    using Floats [[gnu::vector_size(sizeof(float) * Count)]] = float;
#else
    static constexpr int count = 1;
    using Floats = float;
#endif

    Lanes() : floats() {}
    explicit Lanes(const float* first) { std::memcpy(&floats, first, sizeof(Floats)); }

    /// Adds `factor` times the floats from `first` on.
    void add(float factor, const float* first) {
        Floats terms;
        std::memcpy(&terms, first, sizeof(Floats));
        floats += factor * terms;
    }
    /// Adds `factor` times these to the floats from `first` on.
    void addTo(float* first, float factor) const {
        Lanes sum(first);
        sum.floats += factor * floats;
        sum.copyTo(first);
    }
    void copyTo(float* first) const {
        const Floats copy = floats;
        std::memcpy(first, &copy, sizeof(Floats));
    }

    Floats floats;
};

#if defined(__GNUC__) && defined(__x86_64__)

/// The widest that this processor has.
[[nodiscard]] inline Vectors widestVectors() {
    if (__builtin_cpu_supports("avx512f")) {
        return Vectors::Avx512;
    }
    return __builtin_cpu_supports("avx2") ? Vectors::Avx2 : Vectors::Baseline;
}

template <typename Work>
[[gnu::target("avx512f"), gnu::flatten]] auto withAvx512(const Work& work) {
    return work.template operator()<Lanes<16>>();
}

template <typename Work>
[[gnu::target("avx2"), gnu::flatten]] auto withAvx2(const Work& work) {
    return work.template operator()<Lanes<8>>();
}

/// Calls `work`, a template on the kind of Lanes, inlined into code for these instructions.
template <typename Work>
auto withVectors(Vectors vectors, const Work& work) {
    if (vectors == Vectors::Avx512) {
        return withAvx512(work);
    }
    return vectors == Vectors::Avx2 ? withAvx2(work) : work.template operator()<Lanes<4>>();
}

#else

[[nodiscard]] inline Vectors widestVectors() {
    return Vectors::Baseline;
}

template <typename Work>
auto withVectors(Vectors /*vectors*/, const Work& work) {
    return work.template operator()<Lanes<4>>();
}

#endif

}  // namespace vimanam
