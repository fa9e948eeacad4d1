#pragma once

#include <QObject>
#include <QString>
#include <QVariantMap>

#include <functional>
#include <optional>

#include "app/play/game_choice.h"
#include "app/play/preferences.h"
#include "app/storage/saver.h"

namespace vimanam {

/// The preferences and the last choices, kept in an INI file. A value that is missing or damaged
/// reads as its default, and one that cannot be written holds while the Saver keeps trying.
class Settings : public QObject {
    Q_OBJECT

public:
    static constexpr int version = 1;

    Settings(QString path, Saver& saver);
    ~Settings() override { saver_.forget(this); }

    [[nodiscard]] const Preferences& preferences() const { return preferences_; }
    /// Writes only what the edit changes, so another running copy's choices survive.
    void change(const std::function<void(Preferences&)>& edit);
    /// Holds until the program ends and is not written, as befits a flag.
    void changeForNow(const std::function<void(Preferences&)>& edit);

    /// Written even if a flag has already made it the language of this run.
    void chooseLanguage(const QString& code);

    [[nodiscard]] const GameChoice& lastChoice() const { return lastChoice_; }
    /// The last choice, for two people.
    [[nodiscard]] GameChoice choiceForFriends() const;
    /// All but its head starts, which last only for rematches.
    void remember(const GameChoice& choice);
    /// Stands in for the last choice until the program ends.
    void suggest(const GameChoice& choice) { lastChoice_ = choice; }

    /// Where a file was last opened or saved. It may be empty, or gone.
    [[nodiscard]] const QString& lastFolder() const { return lastFolder_; }
    void rememberFolder(const QString& folder);

signals:
    void changed();

private:
    void store(const QVariantMap& values);
    [[nodiscard]] std::optional<QString> write();

    QString path_;
    Saver& saver_;
    QVariantMap unsaved_;
    QString lastFolder_;
    Preferences preferences_;
    GameChoice lastChoice_ = standardChoice();
};

}  // namespace vimanam
