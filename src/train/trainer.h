#pragma once

#include <cstdint>
#include <functional>

#include "ai/network.h"
#include "train/syllabus.h"

namespace vimanam::train {

struct Course {
    std::vector<Subject> subjects;
    /// How many positions to play.
    std::int64_t positions = 0;
    /// The most of the latest positions that it learns from. Early on it takes fewer.
    int memory = 500'000;
    /// The highest learning rate. It falls evenly to nothing.
    float rate = 0.002F;
    /// How far back an error is passed, from 0 to 1. It falls evenly to half.
    float lambda = 0.7F;
    /// How often a position is learnt from, on average. Playing one costs more than that does.
    int uses = 4;
    /// The positions for each change to the weights.
    int batch = 1024;
};

/// Hears, twenty times in a course, how many positions have been played, and the root mean
/// square error against the targets since the last time.
using TrainingReport = std::function<void(std::int64_t positions, double error, const Network&)>;

/// Improves a network by self-play alone. One thread plays while another learns, and yet the same
/// start gives the same result.
[[nodiscard]] Network trained(Network start, const Course& course, Random& random,
                              const TrainingReport& report = {});

}  // namespace vimanam::train
