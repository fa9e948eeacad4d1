#pragma once

#include <QObject>
#include <QStringList>

#include <optional>

#include "app/classroom/position_draft.h"
#include "app/classroom/position_shelf.h"
#include "core/match.h"
#include "gui/navigation/navigator.h"
class QMenu;

namespace vimanam {

class BoardPage;

/// Shows the prepared positions and the editor, and looks after the teacher's own positions.
class PositionKeeper : public QObject {
    Q_OBJECT

public:
    PositionKeeper(Navigator& navigator, PositionShelf shelf);

    void showPositions();
    /// One that comes with the program, from 0.
    void showPosition(int index);
    void showEditor(const PositionDraft& draft);

signals:
    void playWanted(const vimanam::Match& match);
    void worksheetsWanted(const vimanam::PreparedPosition& first);

private:
    [[nodiscard]] const ShelvedPosition& shown() const;
    [[nodiscard]] QMenu* makeMenu();
    void connectPage(const BoardPage& page);
    void printShown();
    void changeShown();
    void askForWords(const Match& match);
    bool keep(ShelvedPosition shelved);
    void addFromFile();
    void saveShownAsFile();
    void deleteShown();
    void saveRecordOf(const Match& match);

    Navigator& navigator_;
    PositionShelf shelf_;
    /// The one whose words the editor's position begins with, and which it replaces if it is the
    /// teacher's.
    std::optional<ShelvedPosition> changing_;
    QStringList troublesTold_;
};

}  // namespace vimanam
