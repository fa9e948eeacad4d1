#pragma once

#include <vector>

#include "train/adam.h"

namespace vimanam::train {

/// Improves some rows of a matrix of weights by SOAP, which is Adam along the main axes of their
/// recent gradients.
class Soap {
public:
    Soap(std::vector<int> rows, int width);

    /// Changes its rows of `weights`, and clears them in `gradient`.
    void step(Matrix& weights, Matrix& gradient, float rate);

private:
    /// The main axes of the rows of the matrices that it has seen.
    struct Axes {
        explicit Axes(int size);
        void see(const Matrix& vectors, const Matrix& theirTranspose);
        /// One step of orthogonal iteration.
        void refine();

        Matrix spread;
        /// The axes as rows, and as columns.
        Matrix rows;
        Matrix columns;
    };

    [[nodiscard]] Matrix ontoAxes(const Matrix& matrix) const;
    [[nodiscard]] Matrix offAxes(const Matrix& matrix) const;
    void followAxes(const Matrix& gradient);

    std::vector<int> rows_;
    /// Along the axes.
    Adam adam_;
    Axes across_;
    Axes down_;
    int steps_ = 0;
};

}  // namespace vimanam::train
