#pragma once

#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

#include "classroom/shell_class.h"

// What the lab's bar charts show. Each is made from classes or from a simulation, never both.
namespace vimanam {

/// Each has its own colour and its own filling.
enum class SeriesKind : std::uint8_t { Guesses, Class, Group, Computer, Theory };

struct ChartSeries {
    SeriesKind kind = SeriesKind::Class;
    QString name;
    /// Both for 0, 1, 2... mouths up.
    std::vector<double> values;
    QStringList labels;
};

struct Chart {
    int shells = 6;
    /// Side by side. There is at least one.
    std::vector<ChartSeries> series;
    /// What fair shells would give the first series.
    std::optional<ChartSeries> theory;
    /// The faces of the computer's latest throw.
    std::vector<int> lastThrow;
};

struct ChartOptions {
    bool shares = false;
    bool theory = false;
};

[[nodiscard]] Chart predictionChart(const ShellClass& shellClass);
[[nodiscard]] Chart classChart(const ShellClass& shellClass, std::optional<int> group,
                               ChartOptions options);
/// The other classes, which have as many shells, added up: beside this one, or `together` with it.
[[nodiscard]] Chart classesChart(const ShellClass& shellClass,
                                 const std::vector<ShellClass>& others, bool together,
                                 ChartOptions options);
[[nodiscard]] Chart simulationChart(const Simulation& simulation, ChartOptions options);

/// Every figure of the chart, for a screen reader.
[[nodiscard]] QString spokenChart(const Chart& chart);

}  // namespace vimanam
