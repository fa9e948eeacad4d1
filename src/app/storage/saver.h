#pragma once

#include <QObject>
#include <QString>
#include <QTimer>

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace vimanam {

/// The kinds of thing that the program saves without being asked.
enum class Work : std::uint8_t { Game, Class, Result, Settings };

/// Everything that is saved by itself goes through the one Saver. A write that fails is kept and
/// tried again, with each later save and every few seconds, so the window can always say what
/// would be lost by quitting.
class Saver : public QObject {
    Q_OBJECT

public:
    /// Returns the cause, as a sentence, if it fails.
    using Write = std::function<std::optional<QString>()>;

    Saver();

    /// Writes now. It supersedes a waiting write of the same `owner`, unless that is null.
    void save(Work work, const void* owner, Write write);
    /// Gives up the owner's waiting write.
    void forget(const void* owner);
    /// Tries everything that waits, and returns whether all is now saved.
    bool flush();

    [[nodiscard]] int unsaved(Work work) const;
    /// What is not saved and why, in sentences. Empty while all is saved.
    [[nodiscard]] const QString& trouble() const { return trouble_; }

signals:
    void troubleChanged();
    /// Another running copy has the file of a game or class, so its changes go to a new one.
    void copied(vimanam::Work work);

private:
    struct Waiting {
        Work work;
        const void* owner;
        Write write;
        QString cause;
    };

    void takeStock();

    std::vector<Waiting> waiting_;
    QString trouble_;
    QTimer retry_;
};

}  // namespace vimanam
