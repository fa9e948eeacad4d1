#include "app/classroom/risk_report.h"

#include <algorithm>

#include "app/wording/narrator.h"

namespace vimanam {
namespace {

class RiskWords {
    Q_DECLARE_TR_FUNCTIONS(RiskWords)

public:
    /// Every way of one throw, and as many longer ones as a class can take in.
    static QString needs(const QString& name, const Threat& threat) {
        constexpr int mostRuns = 2;
        QStringList ways;
        int runs = 0;
        for (const CaptureWay& way : threat.ways) {
            QString run;
            for (const Throw thrown : way.throws) {
                const QString value = QString::number(thrown.value);
                //: One throw and then another.
                run = run.isEmpty() ? value : filled(tr("%1 then %2"), {run, value});
            }
            if (way.throws.size() == 1 || ++runs <= mostRuns) {
                ways << run;
            }
        }
        QString list;
        for (const QString& way : std::as_const(ways)) {
            //: Two ways to make a capture.
            list = list.isEmpty()
                       ? way
                       : filled(runs > 0 ? tr("%1, or %2") : tr("%1 or %2"), {list, way});
        }
        return filled(threat.hasMoreWays || runs > mostRuns ? tr("%1 needs %2, or other throws.")
                                                            : tr("%1 needs %2."),
                      {name, list});
    }

    static QString subject(const Match& match, const Position& position, const RiskLine& line) {
        const QString chance = chanceText(line.risk);
        if (line.move) {
            return filled(tr("After move %1: %2."), {QString::number(*line.move + 1), chance});
        }
        const Narrator narrator(match);
        const Route& route = match.rules().board().routes[line.piece.seat];
        const int step = position.at(line.piece).step();
        // Where a route doubles back, people see the square's number and not the step.
        const std::string& square = match.rules().board().squareAt(line.piece.seat, step).label;
        return filled(
            route.turningStep ? tr("%1, %2 on square %3: %4.") : tr("%1, %2 on its step %3: %4."),
            {narrator.name(line.piece.seat), narrator.pieceName(line.piece.index),
             route.turningStep ? QString::fromStdString(square) : QString::number(step), chance});
    }
};

bool isCancelled(const CancelFlag* flag) {
    return flag != nullptr && flag->load();
}

RiskLine lineForMove(const Rules& rules, const Position& position, Throw thrown, int index,
                     Horizon horizon) {
    const Move move = rules.moves(position, thrown)[index];
    RiskLine line{{position.mover(), move.piece()},
                  index,
                  riskAfterMove(rules, position, thrown, move, horizon)};
    if (!move.isPass() && !line.risk.chance.isZero()) {
        if (Risk alone = riskOfMove(rules, position, thrown, move, horizon);
            alone.chance != line.risk.chance) {
            line.alone = std::move(alone);
        }
    }
    return line;
}

std::vector<Piece> piecesToAskAbout(const Rules& rules, const State& state) {
    const Position& position = state.position;
    std::vector<Piece> pieces;
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        for (int index = 0; index < position.piecesPerSeat(); ++index) {
            const bool repeated = rules.traits().piecesAreAlike() && index > 0 &&
                                  position.at({seat, index}) == position.at({seat, index - 1});
            if (!repeated && (!state.pending || seat == position.mover())) {
                pieces.push_back({seat, index});
            }
        }
    }
    return pieces;
}

}  // namespace

std::vector<RiskLine> risksIn(const Rules& rules, const State& state, Horizon horizon,
                              const CancelFlag* cancelled) {
    std::vector<RiskLine> lines;
    if (state.isOver()) {
        return lines;
    }
    if (state.pending) {
        const MoveList moves = rules.moves(state.position, *state.pending);
        for (int index = 0; index < moves.size() && !moves.isOnlyPass() && !isCancelled(cancelled);
             ++index) {
            lines.push_back(lineForMove(rules, state.position, *state.pending, index, horizon));
        }
    }
    const auto moveLines = std::ssize(lines);
    for (const Piece piece : piecesToAskAbout(rules, state)) {
        if (isCancelled(cancelled)) {
            break;
        }
        if (Risk risk = riskToPiece(rules, state.position, piece, horizon); !risk.chance.isZero()) {
            lines.push_back({piece, std::nullopt, std::move(risk)});
        }
    }
    std::stable_sort(lines.begin() + moveLines, lines.end(),
                     [](const RiskLine& one, const RiskLine& other) {
                         return one.risk.chance > other.risk.chance;
                     });
    return lines;
}

QString chanceText(const Risk& risk) {
    if (risk.chance.isZero() && !risk.movesCounted) {
        return RiskWords::tr("no risk");
    }
    const QString percent = percentText(risk.chance.value());
    if (risk.movesCounted && percentText(risk.atMost) != percent) {
        return filled(RiskWords::tr("from %1 to %2"), {percent, percentText(risk.atMost)});
    }
    if (risk.movesCounted || !risk.chance.isShort()) {
        return filled(RiskWords::tr("about %1"), {percent});
    }
    return filled(RiskWords::tr("%1 (%2)"), {QString::fromStdString(risk.chance.text()), percent});
}

QString riskText(const Match& match, const Position& position, const RiskLine& line) {
    const Narrator narrator(match);
    QStringList parts{RiskWords::subject(match, position, line)};
    for (const Threat& threat : line.risk.threats) {
        parts << RiskWords::needs(narrator.name(threat.seat), threat);
    }
    if (line.alone) {
        parts << filled(line.alone->chance.isZero()
                            ? RiskWords::tr("The moved %1 is safe.")
                            : RiskWords::tr("For the moved %1 alone it is %2."),
                        {narrator.pieceName(line.piece.index), chanceText(*line.alone)});
    }
    return sentences(parts);
}

}  // namespace vimanam
