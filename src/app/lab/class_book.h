#pragma once

#include <QLockFile>
#include <QObject>

#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "app/lab/class_store.h"
#include "classroom/tally_sheet.h"

namespace vimanam {

/// The class in hand. It is the only thing that changes it, and it writes every change to the
/// class's own file at once.
class ClassBook : public QObject {
    Q_OBJECT

public:
    explicit ClassBook(ClassStore store);

    [[nodiscard]] const ShellClass& current() const { return class_; }
    [[nodiscard]] const ClassStore& store() const { return store_; }
    /// Empty until there is something to save.
    [[nodiscard]] const QString& path() const { return path_; }
    /// The system's reason, while the file lacks the latest changes.
    [[nodiscard]] const std::optional<QString>& saveFailure() const { return failure_; }

    /// Edits in a row to one named `field` are undone together. An edit that throws changes
    /// nothing.
    void change(const std::function<void(ShellClass&)>& edit, const QString& field = {});
    /// A class with no throws yet also adopts the total that most of the groups have. Throws
    /// InputError if they do not suit the class, or would make it too large to read back.
    void takeIn(const TallySheet& sheet);
    /// Only while the class has no throws.
    void setShells(int shells);
    [[nodiscard]] bool canUndo() const { return !history_.empty(); }
    void undo();
    /// Tries again after a failure, and returns whether everything is now saved.
    bool flush();

    /// An empty class with the same shells and the same number of throws asked.
    void startNext();
    /// Throws InputError and keeps the class in hand. If another running copy has the file, the
    /// changes go to a new one.
    void open(const QString& path);

signals:
    void changed();
    /// Another class is in hand. changed() follows.
    void replaced();
    void saveFailureChanged();

private:
    void replace(ShellClass next, const QString& path, std::unique_ptr<QLockFile> claim);
    void commit(ShellClass next);
    [[nodiscard]] std::optional<QString> write();
    void setFailure(const std::optional<QString>& failure);

    ClassStore store_;
    ShellClass class_;
    std::deque<ShellClass> history_;
    QString lastField_;
    QString path_;
    /// The name that `path_` was made from.
    std::string filedAs_;
    std::unique_ptr<QLockFile> claim_;
    std::optional<QString> failure_;
};

}  // namespace vimanam
