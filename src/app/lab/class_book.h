#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <memory>
#include <string>

#include "app/lab/class_store.h"
#include "app/storage/own_file.h"
#include "classroom/tally_sheet.h"

namespace vimanam {

/// The class in hand. It is the only thing that changes it, and it writes every change to the
/// class's own file at once.
class ClassBook : public QObject {
    Q_OBJECT

public:
    ClassBook(ClassStore store, Saver& saver);

    [[nodiscard]] const ShellClass& current() const { return class_; }
    [[nodiscard]] const ClassStore& store() const { return store_; }
    [[nodiscard]] const Saver& saver() const { return saver_; }
    /// Empty until something is saved.
    [[nodiscard]] const QString& path() const { return file_->path(); }

    /// Edits in a row to one named `field` are undone together. An edit that throws changes
    /// nothing.
    void change(const std::function<void(ShellClass&)>& edit, const QString& field = {});
    /// A change that Undo leaves alone, such as the place in a lesson.
    void note(const std::function<void(ShellClass&)>& edit);
    /// A class with no throws yet also adopts the total that most of the groups have. Throws
    /// InputError if they do not suit the class, or would make it too large to read back.
    void takeIn(const TallySheet& sheet);
    /// Only while the class has no throws.
    void setShells(int shells);
    [[nodiscard]] bool canUndo() const { return !history_.empty(); }
    void undo();
    /// Tries again after a failure, and returns whether the class is now saved.
    bool flush();

    /// Takes up the class that was saved last, if that was today. Only the first call does so, and
    /// whatever shows or uses the class makes one first.
    void takeUpToday();
    /// Why that class could not be read, as sentences. Otherwise empty.
    [[nodiscard]] const QString& troubleWithToday() const { return troubleWithToday_; }

    // Each of these gives up what is unsaved of the class in hand, so ask flush() first.

    /// An empty class with the same shells and the same number of throws asked.
    void startNext();
    /// Throws InputError and keeps the class in hand. If another running copy has the file, the
    /// changes go to a new one.
    void open(const QString& path);

signals:
    void changed();
    /// Another class is in hand. changed() follows.
    void replaced();
    /// The teacher has put another class in place of this one. It comes after replaced().
    void switched(const vimanam::ShellClass& earlier);

private:
    [[nodiscard]] OwnFile::FreshPath pathsFor(const std::string& name) const;
    [[nodiscard]] std::shared_ptr<OwnFile> newFile() const;
    void replace(ShellClass next, std::shared_ptr<OwnFile> file);
    void load(const QString& path);
    void commit(ShellClass next);

    ClassStore store_;
    Saver& saver_;
    ShellClass class_;
    std::deque<ShellClass> history_;
    QString lastField_;
    bool hasLookedForToday_ = false;
    QString troubleWithToday_;
    std::shared_ptr<OwnFile> file_;
};

}  // namespace vimanam
