#include "train/soap.h"

#include <algorithm>

#include "ai/vectors.h"
#include "train/algebra.h"

namespace vimanam::train {
namespace {

constexpr float spreadMemory = 0.95F;
constexpr int stepsBetweenLooks = 4;
constexpr int stepsBetweenTurns = 32;

int inWholeChunks(std::size_t count) {
    return static_cast<int>((count + Matrix::chunk - 1) / Matrix::chunk * Matrix::chunk);
}

}  // namespace

Soap::Axes::Axes(int size) : spread(size, size), rows(identity(size)), columns(rows) {}

void Soap::Axes::see(const Matrix& vectors, const Matrix& theirTranspose) {
    const Matrix latest = product(theirTranspose, vectors);
    std::ranges::transform(
        spread.all(), latest.all(), spread.all().begin(),
        [](float old, float fresh) { return (spreadMemory * old) + fresh + 1e-20F; });
}

void Soap::Axes::refine() {
    float trace = 1e-12F;
    for (int axis = 0; axis < spread.height(); ++axis) {
        trace += spread[axis][axis];
    }
    // A little of each old axis keeps it in place where there has been no gradient at all.
    constexpr float kept = 1e-6F;
    std::ranges::transform(
        product(rows, spread).all(), rows.all(), rows.all().begin(),
        [trace](float pulled, float old) { return (pulled / trace) + (kept * old); });
    orthonormalise(rows);
    columns = transposed(rows);
}

Soap::Soap(std::vector<int> rows, int width)
    : rows_(std::move(rows)),
      adam_(inWholeChunks(rows_.size()), width),
      across_(width),
      down_(inWholeChunks(rows_.size())) {}

Matrix Soap::ontoAxes(const Matrix& matrix) const {
    return product(product(down_.rows, matrix), across_.columns);
}

Matrix Soap::offAxes(const Matrix& matrix) const {
    return product(product(down_.columns, matrix), across_.rows);
}

void Soap::followAxes(const Matrix& gradient) {
    const Matrix flipped = transposed(gradient);
    across_.see(gradient, flipped);
    down_.see(flipped, gradient);
    if (steps_ % stepsBetweenTurns == 0 || steps_ < stepsBetweenTurns) {
        const Matrix means = offAxes(adam_.means());
        across_.refine();
        down_.refine();
        adam_.means() = ontoAxes(means);
    }
}

void Soap::step(Matrix& weights, Matrix& gradient, float rate) {
    Matrix own(down_.rows.height(), weights.width());
    for (int row = 0; row < std::ssize(rows_); ++row) {
        std::ranges::copy(gradient[rows_[row]], own[row].begin());
        std::ranges::fill(gradient[rows_[row]], 0.0F);
    }
    if (steps_ % stepsBetweenLooks == 0) {
        followAxes(own);
    }
    ++steps_;
    own = ontoAxes(own);
    Matrix change(own.height(), own.width());
    for (int row = 0; row < own.height(); ++row) {
        adam_.step(change, own, row, rate);
    }
    change = offAxes(change);
    withVectors(widestVectors(), [&]<typename L>() {
        for (int row = 0; row < std::ssize(rows_); ++row) {
            addScaled<L>(change[row], weights[rows_[row]], -rate * Adam::weightDecay);
            addScaled<L>(weights[rows_[row]], change[row], 1);
        }
    });
}

}  // namespace vimanam::train
