//! Cuts out what only a test build has.
//!
//! Where this misses a `#[cfg(test)]`, as inside a macro, the attribute stays and rustc drops the
//! code, just as in the Cargo build.

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Meta, Token};

use super::edits::Source;

pub fn cut(source: &mut Source, file: &syn::File) {
    Cutter(source).visit_file(file);
}

struct Cutter<'a, 'b>(&'a mut Source<'b>);

impl Cutter<'_, '_> {
    fn cut_among(&mut self, nodes: impl IntoIterator<Item = impl ToTokens>) {
        let leading_attributes = |input: ParseStream| {
            let attributes = Attribute::parse_outer(input)?;
            input.parse::<TokenStream>().map(|_| attributes)
        };
        for node in nodes {
            let attributes = leading_attributes.parse2(node.to_token_stream()).unwrap_or_default();
            if attributes.iter().any(|attribute| needs_test(&attribute.meta, "cfg")) {
                self.0.cut(node.span());
            }
        }
    }
}

/// Whether `meta` is `test`, or a list named `list` that cannot hold without `test`.
fn needs_test(meta: &Meta, list: &str) -> bool {
    match meta {
        Meta::List(all) if all.path.is_ident(list) => all
            .parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
            .is_ok_and(|conditions| conditions.iter().any(|meta| needs_test(meta, "all"))),
        Meta::Path(path) => path.is_ident("test"),
        _ => false,
    }
}

/// For each kind of node, the children that an attribute can remove. A pair includes its comma.
macro_rules! cut_children {
    ($($visit:ident($node:ident: $kind:ident) => $children:expr;)*) => {
        impl<'ast> Visit<'ast> for Cutter<'_, '_> {
            $(fn $visit(&mut self, $node: &'ast syn::$kind) {
                self.cut_among($children);
                visit::$visit(self, $node);
            })*
        }
    };
}

cut_children! {
    visit_file(file: File) => &file.items;
    visit_item_mod(module: ItemMod) => module.content.iter().flat_map(|(_, items)| items);
    visit_item_impl(block: ItemImpl) => &block.items;
    visit_item_trait(block: ItemTrait) => &block.items;
    visit_item_enum(item: ItemEnum) => item.variants.pairs();
    visit_fields_named(fields: FieldsNamed) => fields.named.pairs();
    visit_fields_unnamed(fields: FieldsUnnamed) => fields.unnamed.pairs();
    visit_expr_struct(value: ExprStruct) => value.fields.pairs();
    visit_expr_match(choice: ExprMatch) => &choice.arms;
    visit_block(block: Block) => &block.stmts;
}
