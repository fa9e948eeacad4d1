#include "app/classroom/position_shelf.h"

#include <QByteArray>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <string>

#include "app/classroom/risk_report.h"
#include "app/storage/files.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "classroom/cell_values.h"
#include "core/error.h"
#include "core/position.h"
#include "core/record.h"
#include "core/setup.h"
#include "core/text.h"
#include "core/text_file.h"
#include "games/catalogue.h"
#include "probability/risk.h"

namespace vimanam {

QStringList PositionShelf::names() const {
    return QDir(folder_).entryList({"*.vimanam"}, QDir::Files, QDir::Name);
}

PositionShelf::Contents PositionShelf::read() const {
    Contents contents;
    for (const QString& name : names()) {
        const QString path = QDir(folder_).filePath(name);
        try {
            contents.positions.push_back({loadPrepared(path), path});
        } catch (const InputError& error) {
            contents.troubles << filled(tr("%1 cannot be read. %2"),
                                        {QDir::toNativeSeparators(path), errorText(error)});
        }
    }
    return contents;
}

std::optional<QString> PositionShelf::keep(ShelvedPosition& shelved) const {
    QString path = shelved.path;
    if (path.isEmpty()) {
        if (names().size() >= most) {
            return tr("The list is full, with %n position(s) of your own. Delete one first.",
                      nullptr, most);
        }
        for (qint64 mark = QDateTime::currentMSecsSinceEpoch();
             path.isEmpty() || QFileInfo::exists(path); ++mark) {
            path = QDir(folder_).filePath(QString::number(mark) + ".vimanam");
        }
    }
    std::optional<QString> failure = makeFolderFor(path);
    if (!failure) {
        failure = writeAtomically(path, QByteArray::fromStdString(preparedText(shelved.position)));
    }
    if (!failure) {
        shelved.path = path;
    }
    return failure;
}

PreparedPosition loadPrepared(const QString& path) {
    PreparedPosition position =
        parsePrepared(catalogue(), readTextFile(nativePath(path), recordMegabytes));
    if (std::max({charactersIn(position.title), charactersIn(position.question),
                  charactersIn(position.answer)}) > PreparedPosition::longestText) {
        throw InputError(
            translate(
                "Lab",
                "This position has too many words. A question or an answer can have %1 letters.")
                .arg(PreparedPosition::longestText));
    }
    return position;
}

Match withSidesByColour(Match match) {
    for (Seat seat = 0; seat < match.rules().traits().seats; ++seat) {
        const Colour colour = match.setup().seats[seat].colour;
        match.setSeat(seat, {colourTitle(colour).toStdString(), colour});
    }
    return match;
}

PreparedPosition draftQuestion(const Match& played) {
    Match match = withSidesByColour(played);
    const State& state = match.state();
    const std::vector<RiskLine> risks = risksIn(match.rules(), state, Horizon::NextThrow);
    QStringList parts;
    for (const RiskLine& line : risks) {
        // With a throw to play, the question is which move is safer. Only one side's steps are
        // shown.
        if (line.move.has_value() == risks.front().move.has_value() &&
            line.piece.seat == risks.front().piece.seat) {
            parts << riskText(match, state.position, line);
        }
    }
    const QString answer =
        risks.empty() ? PositionShelf::tr("No piece is in danger.") : parts.join(' ');
    const Seat counted = risks.empty() ? 0 : risks.front().piece.seat;
    return {{},
            {},
            std::string(firstCharacters(answer.toStdString(), PreparedPosition::longestText)),
            std::move(match),
            counted};
}

}  // namespace vimanam
