#pragma once

#include "core/media/Medium.h"
#include "core/model/Project.h"

namespace filma {

class Progress;
struct ExportJob;
struct Payload;

/// What an export can be written as.
struct Format {
    enum class Kind {
        Bare,    ///< Just the machine's bytes, with no place for a comment.
        Medium,  ///< A disk or a tape.
        Listing, ///< BASIC that pokes the bytes into memory.
        Source,  ///< Text for an assembler or a compiler.
        Picture,
        Document,
    };

    QString key;
    QString title;
    QStringList endings; ///< In small letters with no dot, the usual one first.
    Kind kind = Kind::Bare;
    QList<Content> contents;
    QStringList settings; ///< Those that can change its bytes.
    Bytes (*write)(ExportJob& job) = nullptr;
    const Medium* medium = nullptr;
    QString companion; ///< The ending of a second file that is written beside the output.
    bool holdsOneSprite = false;
    QSize screenCells; ///< Valid if it always cuts a map into screens, of this size.

    /// Null unless it lays out the bytes in a way of its own.
    Payload (*make)(const Project&, const Recipe&, const QString& label, Progress&) = nullptr;

    [[nodiscard]] bool isBare() const { return kind == Kind::Bare; }
    [[nodiscard]] bool isSource() const { return kind == Kind::Source; }
};

[[nodiscard]] const QList<Format>& formats();
[[nodiscard]] QStringList formatKeys();

/// A key that names no format gives one that holds nothing.
[[nodiscard]] const Format& formatNamed(const QString& key);
[[nodiscard]] const Format& formatOf(const Recipe& recipe);

/// Where two formats share an ending, it stands for the first. The ending of a companion file stands for none.
[[nodiscard]] const Format& formatByEnding(const QString& path);

/// The keys of the formats in which this machine can have this content.
[[nodiscard]] QStringList formatsFor(const Machine& machine, Content content);

/// The machine's usual disk or tape.
[[nodiscard]] const Format& usualMediumOf(const Machine& machine);

} // namespace filma
