#pragma once

#include <QStringList>

#include "gui/navigation/feature.h"

namespace vimanam {

/// The commands that set how the program looks and behaves, and the dialog that gathers them.
class PreferencesFeature : public Feature {
    Q_OBJECT

public:
    struct Commands {
        QMenu* speeds;
        QMenu* themes;
        Command* moveGuides;
        Command* routeArrows;
        Command* winChances;
        Command* throwTable;
        Command* sound;
        Command* largerText;
        Command* reducedMotion;
        Command* automaticThrows;
        Command* automaticMoves;
        Command* preferences;
        Command* language;
    };

    PreferencesFeature(Navigator& navigator, Settings& settings);

    [[nodiscard]] const Commands& commands() const { return commands_; }

protected:
    void refresh() override;

private:
    /// One command for each value of an enum, in the enum's order.
    template <typename Enum>
    void addChoices(QMenu* menu, Enum Preferences::* field, const QStringList& titles);
    void playSounds(bool on);
    void showDialog();
    void showLanguages();

    Settings& settings_;
    Commands commands_{};
};

}  // namespace vimanam
