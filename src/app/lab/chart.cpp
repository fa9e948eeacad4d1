#include "app/lab/chart.h"

#include <QCoreApplication>
#include <QLocale>

#include <utility>

#include "app/lab/lab_words.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"

namespace vimanam {
namespace {

class ChartWords {
    Q_DECLARE_TR_FUNCTIONS(ChartWords)
};

ChartSeries seriesOf(SeriesKind kind, const QString& name, const Tally& tally,
                     QString (*shareText)(double)) {
    ChartSeries series{kind, name};
    const int throws = std::max(1, throwsIn(tally));
    for (const int count : tally) {
        const double share = static_cast<double>(count) / throws;
        series.values.push_back(shareText != nullptr ? share : count);
        series.labels << (shareText != nullptr ? shareText(share) : countText(count));
    }
    return series;
}

ChartSeries theoryOf(const Dice& dice, const Tally& tally, bool shares) {
    ChartSeries series{SeriesKind::Theory, ChartWords::tr("Fair shells")};
    const bool inPercent = shares || throwsIn(tally) == 0;
    for (const Bar& bar : bars(dice, tally)) {
        series.values.push_back(inPercent ? bar.chance : bar.expected);
        if (inPercent) {
            series.labels << finePercentText(bar.chance);
        } else {
            series.labels << (bar.expected < 10 ? QLocale().toString(bar.expected, 'f', 1)
                                                : countText(qRound64(bar.expected)));
        }
    }
    return series;
}

QString realThrowsName(const QString& who, const Tally& tally) {
    return filled(ChartWords::tr("%1: %Ln real throw(s)", nullptr, throwsIn(tally)), {who});
}

}  // namespace

Chart predictionChart(const ShellClass& shellClass) {
    return {shellClass.shells,
            {seriesOf(SeriesKind::Guesses,
                      ChartWords::tr("%Ln hand(s) up", nullptr, throwsIn(shellClass.predictions)),
                      shellClass.predictions, nullptr)}};
}

Chart classChart(const ShellClass& shellClass, std::optional<int> group, ChartOptions options) {
    // Two bars side by side leave no room for a decimal place.
    QString (*const percent)(double) = group ? percentText : finePercentText;
    const auto shareText = options.shares ? percent : nullptr;
    const Tally pooled = shellClass.pooled();
    Chart chart{shellClass.shells,
                {seriesOf(SeriesKind::Class, realThrowsName(ChartWords::tr("Our class"), pooled),
                          pooled, shareText)}};
    if (group) {
        const Tally tally = shellClass.groups[*group].tally();
        chart.series.push_back(seriesOf(SeriesKind::Group,
                                        realThrowsName(groupTitle(shellClass, *group), tally),
                                        tally, shareText));
    }
    if (options.theory) {
        chart.theory = theoryOf(shellDice(shellClass.shells), pooled, options.shares);
    }
    return chart;
}

Chart classesChart(const ShellClass& shellClass, const std::vector<ShellClass>& others,
                   bool together, ChartOptions options) {
    const auto shareText = !options.shares ? nullptr : (together ? finePercentText : percentText);
    const auto series = [&](SeriesKind kind, const std::vector<ShellClass>& classes) {
        ShellClass sum{.shells = shellClass.shells};
        QStringList names;
        for (const ShellClass& each : classes) {
            sum.groups.insert(sum.groups.end(), each.groups.begin(), each.groups.end());
            names << classTitle(each);
        }
        const QString who =
            names.size() > 3 ? ChartWords::tr("%1 classes").arg(names.size()) : listText(names);
        return std::pair(seriesOf(kind, realThrowsName(who, sum.pooled()), sum.pooled(), shareText),
                         sum.pooled());
    };
    std::vector<ShellClass> ours{shellClass};
    if (together) {
        ours.insert(ours.end(), others.begin(), others.end());
    }
    const auto [first, pooled] = series(SeriesKind::Class, ours);
    Chart chart{shellClass.shells, {first}};
    if (!together) {
        chart.series.push_back(series(SeriesKind::Group, others).first);
    }
    if (options.theory) {
        chart.theory = theoryOf(shellDice(shellClass.shells), pooled, options.shares);
    }
    return chart;
}

Chart simulationChart(const Simulation& simulation, ChartOptions options) {
    Chart chart{simulation.dice().count(),
                {seriesOf(SeriesKind::Computer,
                          ChartWords::tr("The computer: %Ln pretend throw(s)", nullptr,
                                         simulation.throws()),
                          simulation.tally(), options.shares ? finePercentText : nullptr)}};
    if (options.theory) {
        chart.theory = theoryOf(simulation.dice(), simulation.tally(), options.shares);
    }
    chart.lastThrow = simulation.lastFaces();
    return chart;
}

QString spokenChart(const Chart& chart) {
    std::vector<ChartSeries> all = chart.series;
    if (chart.theory) {
        all.push_back(*chart.theory);
    }
    QStringList lines;
    for (const ChartSeries& series : all) {
        lines << series.name;
        for (int marks = 0; marks <= chart.shells; ++marks) {
            lines << filled(ChartWords::tr("%1: %2"),
                            {marksText(DiceKind::Cowries, marks), series.labels[marks]});
        }
    }
    return lines.join('\n');
}

}  // namespace vimanam
