#include "core/formats/source/UnpackerWrapper.h"

#include "core/formats/source/CodeText.h"
#include "core/formats/source/DataText.h"

namespace filma {

CWrapper unpackerWrapper(const Codec& codec, const QString& label, const QString& headerName)
{
    const QString signature = QString("void %1(void *to, const void *packed) %2_CALL").arg(label, label.toUpper());
    const QString header =
        QString(R"(#ifndef %1_ROUTINE_H
#define %1_ROUTINE_H

%5
// Unpacks %2. Give the address of the %3 byte of each.
%4;

#endif
)")
            .arg(label.toUpper(), codec.name, codec.backwards ? "last" : "first", signature, callingConvention(label));

    const QString entry = label + "_asm";
    const Program program = assemble(" org 0\n pop hl\n pop de\n ex (sp),hl\n" + codec.routine(entry));
    const Bytes code = codeText(program, Dialect::Sdas, entry, Placement::Anywhere);
    QString source = QString("#include \"%1\"\n\n%2 __naked\n{\n    (void)to;\n    (void)packed;\n    __asm\n")
                         .arg(headerName, signature);
    // The comments go, since C's preprocessor would read them too.
    for (const QString& line : QString::fromLatin1(asView(code)).split('\n'))
        if (const QString statement = line.section(';', 0, 0).trimmed();
            !statement.isEmpty() && !statement.startsWith(".area"))
            source += (statement.endsWith(':') ? "" : "    ") + statement + '\n';
    source += "    __endasm;\n}\n";
    return {toBytes(source.toUtf8()), toBytes(bannerLine("// ") + header.toUtf8())};
}

} // namespace filma
