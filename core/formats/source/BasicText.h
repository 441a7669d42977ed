#pragma once

#include "core/machine/Palette.h"
#include "core/media/MediaFile.h"

/// Parts of the BASIC programs that Filma writes.
namespace filma {

/// Lines that set the mode, the inks and the border, as far as the machine has them.
[[nodiscard]] QStringList inkLines(const Machine& machine, const Inks& inks);

/// A line that pokes `count` numbers from DATA, starting at the address that `first` works out.
[[nodiscard]] QString pokingLine(const QString& first, qsizetype count);

/// The bytes as lines of decimal DATA.
[[nodiscard]] QStringList dataLines(ByteSpan bytes, int perLine);

/// The bytes in decimal.
[[nodiscard]] QString decimalList(ByteSpan bytes, const QString& separator = ",");

/// The text of a program, with a first line that names Filma. Lines are numbered in tens.
[[nodiscard]] MediaFile basicListing(const BasicDialect& basic, const QString& name, const QStringList& lines);

/// The lines of a program that a user wrote in a text editor, each as its number, a space and its statements.
/// Throws an Error for a line that the machine would not take.
[[nodiscard]] QStringList typedLines(const BasicDialect& basic, const QByteArray& text);

} // namespace filma
