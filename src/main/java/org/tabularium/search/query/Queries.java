package org.tabularium.search.query;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.FuzzyQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.MultiTermQuery;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.tabularium.language.Splitter;
import org.tabularium.search.words.Stems;

/** Turns an expression into a Lucene query. */
public final class Queries {
  /** The field that has each of a record's names, and its id, as one term. */
  public static final String WHOLE_NAME = "wholeName";

  /** More than any relevance score, so that a match in a name or title ranks first. */
  private static final float IN_A_NAME = 1_000;

  private static final float WHOLE = 100_000;

  /** Spanish stems are rare, so "case" would otherwise find "casas" ahead of itself. */
  private static final float SPANISH = 0.1f;

  static {
    // Each word is looked for in a dozen fields and two languages.
    IndexSearcher.setMaxClauseCount(1 << 13);
  }

  private Queries() {}

  public static Query of(Expression expression, String typed) {
    Query query = of(expression);
    return expression.wanted().findAny().isEmpty()
        ? query
        : new BooleanQuery.Builder()
            .add(query, Occur.MUST)
            .add(
                constant(new TermQuery(new Term(WHOLE_NAME, Splitter.key(typed))), WHOLE),
                Occur.SHOULD)
            .build();
  }

  public static Query of(Expression expression) {
    if (expression instanceof Expression.Leaf leaf) {
      return leaf(leaf);
    }
    var group =
        expression instanceof Expression.Group given
            ? given
            : new Expression.Group(false, List.of(expression));
    var query = new BooleanQuery.Builder();
    for (Expression part : group.parts()) {
      if (!group.any() && part instanceof Expression.Not not) {
        query.add(of(not.unwanted()), Occur.MUST_NOT);
      } else {
        query.add(of(part), group.any() ? Occur.SHOULD : Occur.MUST);
      }
    }
    if (!group.any() && group.parts().stream().allMatch(Expression.Not.class::isInstance)) {
      query.add(new MatchAllDocsQuery(), Occur.MUST);
    }
    return query.build();
  }

  private static Query leaf(Expression.Leaf leaf) {
    var anywhere = new BooleanQuery.Builder();
    var inAName = new BooleanQuery.Builder();
    for (SearchField field : leaf.fields()) {
      for (Query query : inField(leaf, field)) {
        anywhere.add(new BoostQuery(query, field.weight), Occur.SHOULD);
        if (field.isName()) {
          inAName.add(query, Occur.SHOULD);
        }
      }
    }
    return anywhere.add(constant(inAName.build(), IN_A_NAME), Occur.SHOULD).build();
  }

  private static List<Query> inField(Expression.Leaf leaf, SearchField field) {
    var form = new Term(field.forms(), leaf.form());
    return switch (leaf.kind()) {
      // An Arabic word is written with its article, which its stem is without.
      case PREFIX ->
          Stems.isArabic(leaf.form())
              ? List.of(
                  new PrefixQuery(form), new PrefixQuery(new Term(field.stems(), leaf.form())))
              : List.of(new PrefixQuery(form));
      // Lucene's default takes the 50 nearest words only, which would make counts untrue.
      case FUZZY ->
          List.of(
              new FuzzyQuery(
                  form, leaf.leeway(), 0, 1, true, MultiTermQuery.CONSTANT_SCORE_BLENDED_REWRITE),
              new TermQuery(form));
      case PHRASE ->
          leaf.readings().stream()
              .flatMap(
                  forms ->
                      Stream.of(
                          phrase(field, forms, Stems::usual),
                          new BoostQuery(phrase(field, forms, Stems::spanish), SPANISH)))
              .toList();
    };
  }

  private static Query phrase(SearchField field, List<String> forms, UnaryOperator<String> stem) {
    return forms.size() == 1
        ? new TermQuery(new Term(field.stems(), stem.apply(forms.get(0))))
        : new PhraseQuery(field.stems(), forms.stream().map(stem).toArray(String[]::new));
  }

  private static Query constant(Query query, float score) {
    return new BoostQuery(new ConstantScoreQuery(query), score);
  }
}
